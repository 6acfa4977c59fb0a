import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtIn, builtInIds } from '../../electron/resources.ts';
import { PACK_FILES } from '../../src/views/paper/parts.ts';
import { expect, test } from './app.ts';
import { faultsOn, SIZES, slidesOn } from './reading.ts';

const SCREENS = [
  [1920, 1080],
  [1024, 768],
];
/** These are taught on the screen alone. */
const NO_TAPE = { '10-every-word': ['cards.pdf', 'key.pdf'], '18-embeddings': ['cards.pdf', 'key.pdf'] };

const classOf = (size) => ({ type: 'set-class', names: Array.from({ length: size }, (_, at) => `Student ${at + 1}`) });

/** Presents the open session from its start. With `votes`, every poll is split and every tape is read. */
async function faultsIn(app, [width, height], sizes, votes = false) {
  await app.send({ type: 'go', step: 'welcome' });
  await app.send({ type: 'present' });
  const projector = await app.projector();
  await app.resize('projector', width, height);
  const faults = [];
  for await (const { number, heading, poll, tape } of slidesOn(projector)) {
    const hands = poll?.choices
      .slice(0, 8)
      .map(({ number: item }, at) => ({ item, hands: 1 + ((5 * at + number) % 7) }));
    if (votes && poll) await app.send({ type: 'tally', ...poll.about, hands });
    for (const { number: item } of (votes && tape?.items.slice(-2)) || [])
      await app.send({ type: 'tape', ...tape.about, item, metres: 1.52 });
    faults.push(...(await faultsOn(projector, { longNames: heading.startsWith('Find your team'), ...sizes })));
  }
  await expect(projector.locator('.callout.good')).toBeVisible();
  return faults.map((fault) => `at ${width}: ${fault}`);
}

test('every built-in lesson is presented to its end, and exports its pack', async ({ app, folder }) => {
  const faults = [];
  for (const [at, id] of builtInIds().entries()) {
    await app.send({ type: 'new-session' });
    await app.send({ type: 'use-from-library', id });
    const { documents, rounds } = builtIn(id);
    const pack = join(folder, id);
    mkdirSync(pack);
    await app.answerDialogs(pack);
    // The first exercise is taught in other tests. Both screens have the same width in ems, so they take turns.
    const sizes = documents.length > 8 ? SIZES.many : SIZES.few;
    const [found] = await Promise.all([
      at > 0 ? faultsIn(app, SCREENS[(at + 1) % 2], sizes) : [],
      app.send({ type: 'export-pack' }),
    ]);
    faults.push(...found.map((fault) => `${id} ${fault}`));
    await app.send({ type: 'end' });

    expect(readdirSync(pack).sort()).toEqual(NO_TAPE[id] ?? PACK_FILES.toSorted());
    if (!NO_TAPE[id])
      expect(readFileSync(join(pack, 'coordinates.csv'), 'utf8')).toContain(
        rounds[0].words?.at(-1) ?? documents.at(-1).title,
      );
  }
  expect(faults).toEqual([]);
});

const sixty = Array.from({ length: 60 }, (_, at) => ({
  id: `d${at + 1}`,
  title: `Notes from the archive, part ${at + 1}`,
  text: `${'data '.repeat((at * 5) % 7)}${'people '.repeat((at * 3 + (at >> 3)) % 6)}${'library '.repeat((at + (at >> 2)) % 4)}too.`,
}));

for (const [name, screen, sizes, ...commands] of [
  ['a lecture of 120', SCREENS[1], SIZES.few, classOf(120)],
  ['a class with no floor', SCREENS[0], SIZES.few, classOf(24), { type: 'set-room', changes: { noFloor: true } }],
  [
    'sixty documents',
    SCREENS[0],
    { ...SIZES.many, longNames: true },
    { type: 'use-exercise', exercise: { ...builtIn(), documents: sixty }, source: null },
    classOf(120),
  ],
]) {
  test(`the slides for ${name} can be read from the back row, with disputed counts and split votes`, async ({
    app,
  }) => {
    for (const command of commands) await app.send(command);
    for (const document of [3, 6]) await app.send({ type: 'claim', document, counts: [5, 1, 4] });
    expect(await faultsIn(app, screen, sizes, true)).toEqual([]);
  });
}

test('a ranking makes room for the longer headings of French', async ({ app }) => {
  await app.send({ type: 'use-exercise', exercise: { ...builtIn('16-you-are-a-word'), language: 'fr' }, source: null });
  expect(await faultsIn(app, SCREENS[0], SIZES.few, true)).toEqual([]);
});
