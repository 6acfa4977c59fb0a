import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../../electron/resources.ts';
import { translated } from '../../src/base/format/phrase.ts';
import { classroomOf } from '../../src/script/classroom.ts';
import { toDrop } from '../../src/script/fit.ts';
import { secondsBefore } from '../../src/script/script.ts';
import { printableOf } from '../../src/views/paper/pack.ts';
import { summaryOf } from '../../src/views/paper/summary.ts';
import { wordsOn } from '../../src/views/slide-words.ts';
import {
  anyExercise,
  anyRoom,
  edited,
  exerciseWith,
  FLOOR,
  lessonIn,
  namesOf,
  scriptFor,
  sessionWith,
} from '../samples.ts';

const choosing = (changes) => ({ type: 'set-options', changes });
const lasting = (minutes, exercise = FLOOR) => edited(sessionWith(exercise), choosing({ minutes }));
const idsIn = (session) => scriptFor(session).taught.map((step) => step.id);
const stepAt = (session, id) => scriptFor(session).steps.find((step) => step.id === id);
const slideAt = (session, id) => translated(stepAt(session, id).slide(classroomOf(session)));
const wordsAt = (session, id) => `${wordsOn(slideAt(session, id))}`.replaceAll('\u00a0', ' ');
const voted = (about, hands) => ({
  type: 'tally',
  ...about,
  hands: Object.entries(hands).map(([item, count]) => ({ item: Number(item), hands: count })),
});

describe('the time', () => {
  test('from 20 to 90 minutes, the script is within 5% of it', () => {
    for (let minutes = 20; minutes <= 90; minutes++) {
      const share = secondsBefore(scriptFor(lasting(minutes))) / 60 / minutes;
      expect([minutes, share >= 0.95 && share <= 1]).toEqual([minutes, true]);
    }
  });

  test.each([15, 20, 25, 50, 120])(
    '%i minutes keep the question, the same twine and the angle, at the same pace',
    (minutes) => {
      expect(idsIn(lasting(minutes))).toEqual(
        expect.arrayContaining(['question', '1-unit-walk', '1-unit-reveal-q1', 'angle', 'cosine']),
      );
      expect(stepAt(lasting(minutes), '1-unit-walk').seconds).toBe(90);
    },
  );

  test('the usual lesson is 50 minutes, and walks three queries in full', () => {
    expect(idsIn(sessionWith())).toEqual(idsIn(lasting(50)));
    expect(idsIn(sessionWith()).filter((id) => id.startsWith('1-raw-measure'))).toEqual(
      ['q2', 'q3', 'q1'].map((id) => `1-raw-measure-${id}`),
    );
    expect(wordsAt(sessionWith(), '1-raw-other-queries')).toMatch(
      /people people people people.*\n.*data people library.*\n.*data data/,
    );
  });

  test('more time walks more queries, and then the slide of the others goes', () => {
    expect(idsIn(lasting(90)).filter((id) => id.startsWith('1-raw-measure'))).toHaveLength(6);
    expect(idsIn(lasting(90))).not.toContain('1-raw-other-queries');
  });

  test('a step that is put back brings what it needs, on top of the time', () => {
    const [before, after] = [idsIn(lasting(20)), idsIn(edited(lasting(20), choosing({ kept: ['own-distance'] })))];
    expect(after.filter((id) => !before.includes(id))).toEqual(['distance', 'own-distance', 'own-distance-answer']);
  });

  test('sixty documents still fit a lesson', () => {
    const counts = Array.from({ length: 60 }, (_, at) => [at % 8, Math.floor(at / 8), at % 3]);
    expect(secondsBefore(scriptFor(sessionWith(exerciseWith(counts, ['fox']))))).toBeLessThanOrEqual(50 * 60);
  });

  test('a late class is offered the least important of what is left, and never the heart of the lesson', () => {
    const { taught } = scriptFor(sessionWith());
    const at = taught.findIndex(({ id }) => id === 'question');
    const dropping = (seconds) => toDrop(taught.slice(0, at), taught.slice(at), seconds).map(({ id }) => id);
    expect(dropping(100)).toEqual(['1-unit-other-queries', 'concept-one-again']);
    expect(
      taught
        .slice(at)
        .map(({ id }) => id)
        .filter((id) => !dropping(3000).includes(id)),
    ).toEqual([
      ...['question', 'formula', '1-unit-walk', '1-unit-reveal-q1', 'angle', 'dot-product', 'cosine'],
      ...['concept-length', 'concept-length-answer'],
    ]);
  });

  test.each([
    ['12-rare-words', 'tfidf-1-unit-walk'],
    ['16-you-are-a-word', 'ppmi-1-unit-walk'],
  ])('%s has its last round only when time allows', (id, step) => {
    expect([null, 50].map((minutes) => idsIn(lasting(minutes, builtIn(id))).includes(step))).toEqual([false, true]);
  });
});

describe('a skip', () => {
  test('stays with its query when that is reworded', () => {
    const queries = FLOOR.queries.with(0, { id: 'q1', text: 'data data data data' });
    const session = edited(sessionWith(), choosing({ skipped: ['1-raw-measure-q1'] }), {
      type: 'set-exercise',
      changes: { queries },
    });
    expect(idsIn(session).filter((id) => /^1-raw.*q1/.test(id))).toEqual(
      ['best', 'predict', 'reveal'].map((phase) => `1-raw-${phase}-q1`),
    );
  });

  test('stays with its document when that is moved', () => {
    const session = edited(sessionWith(), choosing({ skipped: ['walk-d3'] }), {
      type: 'move-document',
      number: 3,
      to: 1,
    });
    expect([`${stepAt(session, 'walk-d3').title}`, idsIn(session).includes('walk-d3')]).toEqual([
      'Doc 1 goes to (5, 1, 3)',
      false,
    ]);
  });

  test('of the walk to the sphere takes all that depends on it, and the key asks what the projector asks', () => {
    const session = edited(sessionWith(), choosing({ skipped: ['1-unit-walk'] }));
    expect(idsIn(session).filter((id) => /^1-unit|cosine|concept-(one|higher)/.test(id))).toEqual([]);
    expect(JSON.stringify(printableOf('key', lessonIn(), session))).not.toMatch(/cosine/i);
  });
});

test('only a disputed count gets a slide of its own', () => {
  const claims = [
    [1, [0, 1, 3]],
    [6, [1, 2, 3]],
  ].map(([document, counts]) => ({ type: 'claim', document, counts }));
  const session = edited(sessionWith(), ...claims);
  expect(idsIn(session).filter((id) => id.startsWith('words'))).toEqual(['words-d3', 'words-d6']);
  expect(wordsAt(session, 'words-d6')).toContain('Probably counted “librarian”');
});

test.each([
  ['count', 'Doc 1 (0, 1, 3), Doc 2 (5, 3, 0), Doc 3 (5, 1, 3), Doc 4 (0, 6, 0), Doc 5 (6, 0, 0) and Doc 6 (1, 2, 2)'],
  ['distance', '√(5² + 2² + 2²) = 5.74'],
  ['1-raw-closest', 'Doc 1 and Doc 6 (1.73); Doc 2 and Doc 5 (3.16); Doc 3 and Doc 5 (3.32)'],
  ['1-raw-reveal-q1', '1.50 m to Doc 5; 1.73 m to Doc 6; 1.80 m to Doc 2'],
  ['doubling', '(2, 4, 4)'],
  ['formula', 'Doc 6: (1, 2, 2) ÷ 3 = (0.33, 0.67, 0.67)'],
  ['1-unit-reveal-q1', 'Both are at (1, 0, 0)'],
  ['1-unit-reveal-q3', 'from Doc 6 to Doc 3'],
  ['angle', 'Doc 3 is 17°'],
  ['dot-product', '1×5 + 0×1 + 1×3 = 8'],
  ['cosine', '8 ÷ (1.41 × 5.92) = 0.96'],
  ['own-cosine', 'Doc 3 0.96, Doc 5 0.71, Doc 6 0.71, Doc 1 0.67, Doc 2 0.61 and Doc 4 0.00'],
])('the notes on %s have the worked answer', (id, worked) => {
  expect(`${stepAt(sessionWith(), id).notes(classroomOf(sessionWith())).answer}`.replaceAll('\u00a0', ' ')).toContain(
    worked,
  );
});

describe('votes', () => {
  const about = { stage: '1-raw', query: 'data library' };
  const session = edited(
    sessionWith(),
    voted({ poll: 'best', ...about }, { 3: 20, 6: 4 }),
    voted({ poll: 'nearest', ...about }, { 3: 12, 6: 12 }),
    voted({ poll: 'nearest-again', ...about }, { 3: 9, 6: 15 }),
    { type: 'tape', ...about, item: 2, metres: 2.5 },
  );

  test('a split one is the subject of its slide, with the first beside the second', () => {
    const [, bars] = slideAt(session, '1-raw-measure-q3').figure.blocks;
    expect(bars.rows.map(({ item, values }) => [item, ...values.map(({ label }) => label)])).toEqual([
      [3, '12', '9'],
      [6, '12', '15'],
    ]);
  });

  test('the reveal sets what was wanted, and the tape, beside what is nearest', () => {
    expect(wordsAt(session, '1-raw-reveal-q3')).toMatch(
      /Doc 6 is nearest[^]*Census Report {2}2.55 m {2}2.50 m[^]*most of you wanted Doc 3/,
    );
  });

  test('wanting the better text is never scored as wrong', () => {
    expect(summaryOf(session).votes[0].tallies.map(({ right, hands }) => [right, hands])).toEqual([
      [null, 24],
      [12, 24],
      [15, 24],
    ]);
  });
});

test('in a lecture, the seats have tasks and notes of their own', () => {
  const lecture = edited(sessionWith(), { type: 'set-class', names: namesOf(120) });
  expect([sessionWith(), lecture].map((session) => /In your seat/.test(wordsAt(session, '1-raw-walk')))).toEqual([
    false,
    true,
  ]);
  expect(`${stepAt(lecture, 'count').notes(classroomOf(lecture)).say}`).toMatch(/seating block/);
});

test('any exercise in any room gets distinct steps, each with a slide and notes in plain words', async () => {
  await fc.assert(
    fc.property(anyExercise, anyRoom, (exercise, room) => {
      const session = sessionWith(exercise, room);
      const { steps } = scriptFor(session);
      expect(new Set(steps.map((step) => step.id)).size).toBe(steps.length);
      for (const step of steps) {
        const [slide, notes] = [step.slide(classroomOf(session)), step.notes(classroomOf(session))];
        expect(notes.say).not.toEqual('');
        expect(JSON.stringify([wordsOn(slide), notes])).not.toMatch(/NaN|undefined|Infinity|∞|\d\.\d{6}/);
        expect(slide.figure?.plot?.markers.flatMap((marker) => marker.point).every(Number.isFinite) ?? true).toBe(true);
      }
    }),
    { numRuns: 30 },
  );
});
