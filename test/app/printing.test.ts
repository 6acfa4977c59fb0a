import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jobsOf } from '../../src/app/pack.ts';
import { ENGLISH } from '../../src/base/format/language.ts';
import { PACK_FILES } from '../../src/views/paper/parts.ts';
import { FLOOR, namesOf } from '../samples.ts';
import { freshFolder, start, use } from './start.ts';

async function exported(user, folder) {
  user.choose(folder);
  return (await user.do('export-pack')).view.paper.exported;
}
const named = (name) => ({ type: 'set-class', names: [name] });
const cardsIn = (folder) => readFileSync(join(folder, 'cards.pdf'), 'utf8');

test('a session’s own unchanged pack is replaced, even after a restart', async () => {
  const [user, folder] = [start(), freshFolder()];
  await exported(user, folder);
  const again = await user.restart().do(named('Ada'));
  expect(await exported(again, folder)).toMatchObject({ folder, kept: [] });
  expect([readdirSync(folder).sort(), cardsIn(folder).includes('Ada')]).toEqual([PACK_FILES.toSorted(), true]);
});

test('another section’s pack is not replaced', async () => {
  const [user, folder] = [await start().do(named('Ada')), freshFolder()];
  await exported(user, folder);
  await user.do({ type: 'teach-again', id: user.id }, { type: 'rename', name: 'B' }, named('Ben'));
  expect(await exported(user, folder)).toMatchObject({ folder: join(folder, 'B'), kept: PACK_FILES });
  expect([cardsIn(folder).includes('Ada'), cardsIn(join(folder, 'B')).includes('Ben')]).toEqual([true, true]);
});

test('a file of the pack that has been annotated is not replaced', async () => {
  const [user, folder] = [start(), freshFolder()];
  await exported(user, folder);
  appendFileSync(join(folder, 'key.pdf'), 'My notes');
  expect((await exported(user, folder)).kept).toEqual(['key.pdf']);
  expect(readFileSync(join(folder, 'key.pdf'), 'utf8')).toContain('My notes');
});

test('saving one format of a part leaves its others out of date', async () => {
  const [user, folder] = [start(), freshFolder()];
  await exported(user, folder);
  user.choose(join(folder, 'new.csv'));
  await user.do(named('Ada'), { type: 'save-part', part: 'coordinates', format: 'csv' });
  const isCurrent = (format) =>
    user.session.exported[`coordinates.${format}`] === user.view.paper.parts.coordinates.fingerprint;
  expect(['csv', 'pdf', 'xlsx'].map(isCurrent)).toEqual([true, false, false]);
});

test('a file is not replaced unasked because its extension was left off', async () => {
  const [user, folder] = [start(), freshFolder()];
  writeFileSync(join(folder, 'Week 1.5.pdf'), 'mine');
  user.choose(join(folder, 'Week 1.5'));
  await user.do({ type: 'save-part', part: 'key', format: 'pdf' });
  expect([user.asked, readFileSync(join(folder, 'Week 1.5.pdf'), 'utf8')]).toEqual([['Replace Week 1.5.pdf?'], 'mine']);
});

describe('a large pack', () => {
  const documents = FLOOR.documents.map((each) => ({ ...each, text: `${each.text} `.repeat(110) }));
  const large = () => start().do(use({ ...FLOOR, documents }), { type: 'set-class', names: namesOf(24) });

  test('tells its size first, and is not begun unless that is accepted', async () => {
    const [user, folder] = [await large(), freshFolder()];
    user.choose(folder);
    await user.do('export-pack');
    expect([user.asked, readdirSync(folder)]).toEqual([[expect.stringMatching(/will have about \d+0 pages/)], []]);
    await user.do({ type: 'export-pack', answer: 'proceed' });
    expect(readdirSync(folder).sort()).toEqual(PACK_FILES.toSorted());
    for (const name of namesOf(24)) expect(cardsIn(folder)).toContain(`"${name}"`);
  });

  test('leaves nothing when it is cancelled, and can be begun again', async () => {
    const [user, folder] = [await large(), freshFolder()];
    let cancels = 1;
    user.app.onPublish(() => {
      if (user.view.paper.progress?.done > 0 && cancels-- > 0) void user.try({ type: 'cancel-export' });
    });
    user.choose(folder);
    await user.do({ type: 'export-pack', answer: 'proceed' });
    expect([readdirSync(folder), user.session.exported, user.view.paper.progress]).toEqual([[], {}, null]);
    user.choose(folder);
    await user.do({ type: 'export-pack', answer: 'proceed' });
    expect(readdirSync(folder)).toHaveLength(PACK_FILES.length);
  });

  test('is previewed only as far as it has been scrolled', async () => {
    const user = await (await large()).do({ type: 'open-screen', screen: 'print' });
    await expect.poll(() => user.view.preview?.batches.length).toBe(1);
    await user.do({ type: 'preview-more', batches: 2 });
    await expect.poll(() => user.view.preview.batches.length).toBe(2);
    expect([user.view.preview.whole, user.view.paper.needed.exact]).toEqual([false, false]);
    expect(Object.values(user.view.paper.parts).filter(({ pages }) => pages !== undefined)).toEqual([]);
  });

  test('has in its batches every sheet, slip, sign and block of the key, once and in order', async () => {
    const sixty = Array.from({ length: 60 }, (_, at) => ({ ...FLOOR.documents[at % 6], id: `d${at + 1}` }));
    const { app, session } = await start().do(use({ ...FLOOR, documents: sixty }), {
      type: 'set-class',
      names: namesOf(200),
    });
    const entriesOf = ({ content }) =>
      content.sheets?.recipients ??
      content.sets?.flatMap(({ slips }) => slips) ??
      content.signs?.large ??
      content.booklet?.sections.flatMap(({ blocks }) => blocks) ??
      [];
    const jobs = jobsOf(app.open.lessonOf(session), session, ENGLISH);
    expect(jobs.filter(({ batches }) => batches.length > 1).map(({ part }) => part)).toEqual(
      expect.arrayContaining(['cards', 'slips', 'key']),
    );
    for (const { printable, batches } of jobs)
      expect(batches.flatMap((batch) => entriesOf(batch.printable))).toEqual(entriesOf(printable));
  });
});
