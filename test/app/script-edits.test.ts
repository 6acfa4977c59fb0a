import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerFormOf } from '../../src/app/session/projected.ts';
import { ENGLISH } from '../../src/base/format/language.ts';
import { translated, message } from '../../src/base/format/phrase.ts';
import { newStep } from '../../src/model/exercise/added-step.ts';
import { exerciseFileOf, readExported } from '../../src/model/exported.ts';
import { proseOf } from '../../src/script/added-steps.ts';
import { faultIn } from '../../src/script/order.ts';
import { asTyped, rewordingBy, piecesOf, partOf } from '../../src/script/rewording.ts';
import { secondsBefore, bySection } from '../../src/script/script.ts';
import { printableOf } from '../../src/views/paper/pack.ts';
import { sheetsOf } from '../../src/views/paper/sheet.ts';
import { summaryOf } from '../../src/views/paper/summary.ts';
import { wordsOn } from '../../src/views/slide-words.ts';
import { FLOOR, lessonIn, scriptFor } from '../samples.ts';
import { anyScriptEdit } from './commands.ts';
import { go, start } from './start.ts';

const ids = (user) => scriptFor(user.session).taught.map(({ id }) => id);
const said = (user) => `${wordsOn(user.projected.slide)}`.replaceAll('\u00a0', ' ');
const keyOf = ({ session }) => JSON.stringify(printableOf('key', lessonIn(session.room, session.exercise), session));
const adding = (kind, after, changes = {}) => ({
  type: 'add-step',
  step: { ...newStep(kind, 'mine', after), ...changes },
});
const moving = (steps, after) => ({ type: 'move-steps', steps: [steps].flat(), after });

describe('a rewording', () => {
  const reword = (text) => ({ type: 'reword', step: 'question', part: 'problem.question', text });
  const typed = 'Doc 5 is 1.50 m from “data data data”. Think for 3 minutes: why is Doc 5 so far?';

  test('keeps its names and lengths live, and reaches the key', async () => {
    const user = await start().do(go('question'), reword(typed));
    expect(said(user)).toContain(typed);
    await user.do({ type: 'move-document', number: 5, to: 2 }, { type: 'set-room', changes: { scale: 0.4 } });
    expect(said(user)).toContain('Doc 2 is 1.20 m from “data data data”. Think for 3 minutes: why is Doc 2 so far?');
    expect(keyOf(user)).toContain('why is Doc 2 so far?');
  });

  test('is restored with one command, and undone like any edit', async () => {
    const user = await start().do(go('question'));
    const original = said(user);
    expect(said(await user.do(reword(typed), reword(null)))).toBe(original);
    expect(said(await user.do('undo'))).toContain(typed);
  });

  test('of a choice reaches its answer and the sheet', async () => {
    const user = await start().do(
      { type: 'reword', step: 'concept-one', part: 'concept-one.proportions', text: 'Same mix' },
      go('concept-one-answer'),
    );
    expect(said(user)).toContain('A: Same mix');
    expect(JSON.stringify(sheetsOf(scriptFor(user.session), [], false).back)).toContain('A: Same mix');
  });

  test('is kept aside when its step goes, and comes back with it', async () => {
    const edit = { type: 'reword', step: '1-raw-reveal-q2', part: 'outcome.nearest', text: 'Hurrah for Doc 6!' };
    const setQueries = (queries) => ({ type: 'set-exercise', changes: { queries } });
    const user = await start().do(edit, adding('text', '1-raw-reveal-q2'), setQueries(FLOOR.queries.toSpliced(1, 1)));
    const { wordings, added } = scriptFor(user.session).setAside;
    expect([wordings.map(asTyped), added.length, ids(user).includes('mine')]).toEqual([
      ['Hurrah for Doc 6!'],
      1,
      false,
    ]);
    expect(said(await user.do(setQueries(FLOOR.queries), go('1-raw-reveal-q2')))).toContain('Hurrah for Doc 6!');
  });

  test('reads as it was typed, whatever is typed', async () => {
    const original = message('problem.question', { query: '“a (b)”', label: 'Doc 5', gap: '1.50\u00a0m' });
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('Doc 5', 'Doc 55', '“a (b)”', '{label}', '$&', '<b>', ' '),
    );
    await fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const wording = { part: partOf(original), pieces: piecesOf(pieces.join(''), original, ENGLISH) };
        expect(`${rewordingBy([wording])(original)}`).toBe(pieces.join(''));
      }),
    );
  });
});

describe('a move', () => {
  test.each([
    ['1-raw-reveal-q3', '1-raw-best-q3', /would give away the answer to “Predict “data library””/],
    ['recap', 'angle', /would use “cosine” before “Cosine similarity” has taught it/],
    ['distance', 'count', /would show an answer that the class does not get until “All the texts, in one matrix”/],
    ['formula', 'matrix', /give away|wrong round/],
    ['1-raw-closest', '1-unit-walk', /wrong round/],
  ])('of %s to after %s is refused with the reason', async (step, after, reason) => {
    const user = start();
    expect((await user.try(moving(step, after))).message).toMatch(reason);
    expect(user.session.exercise).toEqual(FLOOR);
  });

  test('of a whole section keeps its name, and a single step joins its new section', async () => {
    const near = bySection(scriptFor(start().session).steps)
      .find(([first]) => first.id === '1-raw-neighbours')
      .map(({ id }) => id);
    const user = await start().do(moving(near, 'another-axis'), moving('teams', 'welcome'));
    const sections = bySection(scriptFor(user.session).taught).map((steps) => `${steps[0].section}`);
    expect(sections.slice(0, 4)).toEqual([
      'How does search work?',
      'From words to points',
      'Searching',
      'Near and far',
    ]);
    expect(ids(user).slice(0, 2)).toEqual(['welcome', 'teams']);
  });

  test('leaves a step that is added later where it was put', async () => {
    const user = await start().do(moving('teams', 'welcome'), adding('text', 'teams'));
    expect(ids(user).slice(0, 3)).toEqual(['welcome', 'teams', 'mine']);
  });
});

describe('a step of one’s own', () => {
  test('with choices has its votes recorded and summarised like any other', async () => {
    const user = await start().do(
      adding('poll', 'matrix', { text: 'Tea or **coffee**?', choices: ['Tea', '', 'Coffee'], right: 3 }),
      go('mine'),
    );
    await user.do(
      { type: 'vote', ...answerFormOf(user.session, scriptFor(user.session)).poll.about, item: 3, hands: 7 },
      'next',
    );
    expect(said(user)).toMatch(/C {2}Coffee {2}7/);
    expect(translated(summaryOf(user.session).votes)).toMatchObject([
      { subject: 'Tea or coffee?', tallies: [{ right: 7 }] },
    ]);
  });

  test('takes its time from the least important steps', async () => {
    const user = await start().do(adding('question', 'matrix', { seconds: 600 }));
    expect(secondsBefore(scriptFor(user.session))).toBeLessThanOrEqual(3000);
    expect(ids(user)).toEqual(expect.arrayContaining(['mine', 'question', 'angle']));
  });

  test('waits in the bin when it is deleted', async () => {
    const user = (
      await start().do(adding('text', 'matrix', { text: 'Keep me' }), { type: 'remove-step', id: 'mine' })
    ).restart();
    await user.do({ type: 'open-sheet', sheet: 'bin' });
    await user.do({ type: 'put-back', id: user.view.bin[0].id });
    expect(keyOf(user)).toContain('Keep me');
  });

  test.each([
    'https://example.invalid/a.png',
    'data:text/html;base64,AAAA',
    `data:image/png;base64,${'A'.repeat(2_700_000)}`,
  ])('refuses an image that is not one, or is too large (%#)', async (address) => {
    expect((await start().try(adding('image', 'welcome', { image: { address, description: '' } }))).ok).toBe(false);
  });

  test('has simple formatting, and anything else stays text', () => {
    expect(proseOf('**Bold** and *slanted*, 2*3*4 <b>\n\n- item')[0].paragraphs).toEqual([
      {
        bullet: false,
        runs: [
          { text: 'Bold', style: 'bold' },
          { text: ' and ' },
          { text: 'slanted', style: 'italic' },
          { text: ', 2*3*4 <b>' },
        ],
      },
      { bullet: true, runs: [{ text: 'item' }] },
    ]);
  });
});

test('any edits leave a lesson in a sound order, and travel in its file', async () => {
  await fc.assert(
    fc.property(
      fc.array(anyScriptEdit, { maxLength: 25, size: 'max' }),
      fc.integer({ min: 15, max: 120 }),
      async (edits, minutes) => {
        const user = start();
        for (const edit of edits) await user.try(edit);
        await user.do({ type: 'set-options', changes: { minutes } });
        expect(faultIn(scriptFor(user.session).taught)).toBeUndefined();
        expect(readExported(exerciseFileOf(user.session.exercise), '').exercise).toEqual(user.session.exercise);
        user.stop();
      },
    ),
    { numRuns: 25 },
  );
});

test('the summary sets each section’s real time beside its plan', async () => {
  const user = await start().do('present', 'next');
  user.clock.now += 200_000;
  await user.do(go('rules'), 'end');
  expect(translated(summaryOf(user.session).times.slice(0, 2))).toEqual([
    { section: 'How does search work?', planned: 170, taken: 206 },
    { section: 'From words to points', planned: 575, taken: 3 },
  ]);
});
