import { describe, expect, test } from 'vitest';
import { adopt } from '../../../src/features/import/adopt.ts';
import { withOffers } from '../../../src/features/import/offered-steps.ts';
import { pastedSource } from '../../../src/features/import/source.ts';
import { splitSources } from '../../../src/features/import/split.ts';
import { exerciseSchema } from '../../../src/model/exercise/schema.ts';
import { faultIn } from '../../../src/script/order.ts';
import { edited, FLOOR, scriptFor, sessionWith } from '../../samples.ts';

const DOCUMENTS = FLOOR.documents.map(({ title, text }, at) => `Doc ${at + 1} — "${title}"\n\n${text}`).join('\n\n');
const worksheet = (before, after = '') =>
  splitSources([pastedSource(`Words on a floor\n\n${before}\n\n${DOCUMENTS}\n\n${after}`)], {}, FLOOR.axes);
const found = (...parts) => worksheet(...parts).offers.map(({ label, text }) => (label ? `${label}|${text}` : text));

describe('what is offered', () => {
  test.each([
    ['Goal: see how search works.', ['Goal|See how search works.']],
    ['Aim — to rank\ntexts by hand.\n\nRead your text.', ['Aim|To rank texts by hand.']],
    ['Purpose\n\nTo rank texts.\n\nRead your text.', ['Purpose|To rank texts.']],
    ['Learning objectives:\n• Count words\n• Rank texts', ['Learning objectives|- Count words\n- Rank texts']],
    ['Goals: you will\n\nBring a pen.', ['Goals|You will']],
    ['Goals: you will learn to:\n\n1. count\n\n2. rank', ['Goals|You will learn to:\n- count\n- rank']],
    ['Goalkeepers count too. Aim high.', []],
  ])('the goal in %j', (before, expected) => expect(found(before)).toEqual(expected));

  test.each([
    ['Look up. Who is\nnearest? ________', ['Look up. Who is nearest?']],
    ['Discussion: explain the result.', ['Discussion|Explain the result.']],
    [
      'Questions\n\n1. Who won?\n2) Say why.\n\n3. And then?',
      ['Who won?', 'Say why.', 'And then?'].map((text) => `Questions|${text}`),
    ],
    ['Discuss\n\nSay why.\n\nPart 3: Tidying\n\nRoll up the twine.', ['Discuss|Say why.']],
    ['Part 2 — Who is nearest?\n\nRun the tape.', []],
    ['Part 2 — Queries\nWho wins?', ['Who wins?']],
    ['See www.example.test/sheet?page=2 for more.', []],
  ])('the questions in %j', (after, expected) => expect(found('', after)).toEqual(expected));

  test('an answer goes to the notes, whether it shares the paragraph or follows it', () => {
    const { offers } = worksheet('', 'Who is nearest? Answer: Doc 6.\n\nWho is farthest?\n\nAnswer: Doc 4, or is it?');
    expect(offers.map(({ text, answer }) => [text, answer])).toEqual([
      ['Who is nearest?', 'Doc 6.'],
      ['Who is farthest?', 'Doc 4, or is it?'],
    ]);
  });

  test('a passage that is too long for a step stays left out', () => {
    expect(found('', 'Why not? '.repeat(300))).toEqual([]);
  });

  test('texts that are no worksheet offer nothing', () => {
    const source = pastedSource('# Notes\n\nWhy read on?\n\n## One\n\nSome data.\n\n## Two\n\nSome people.');
    expect(splitSources([source], {}, FLOOR.axes).offers).toEqual([]);
  });
});

function taken(split, minutes = null) {
  let count = 0;
  const plain = scriptFor(sessionWith(adopt(split, FLOOR)));
  const exercise = exerciseSchema.parse(withOffers(plain, split.offers, () => `own-${++count}`));
  return scriptFor(edited(sessionWith(exercise), { type: 'set-options', changes: { minutes } }));
}

describe('where it goes', () => {
  const placeOf = (...parts) => {
    const { taught } = taken(worksheet(...parts));
    const at = taught.findIndex(({ id }) => id === 'own-1');
    return [taught[at - 1].id, taught[at + 1]?.id];
  };

  test.each([
    ['Goal: rank texts by counting words.', ['bag', 'rules']],
    ['Goal: turn texts into vectors, and see what similarity means.', ['vector', 'teams']],
    ['Goal: see why cosine beats distance.', ['concept-one-answer', undefined]],
  ])('%s', (goal, place) => expect(placeOf(goal)).toEqual(place));

  test.each([
    ['Did “librarian” count?', ['matrix', '1-raw-neighbours']],
    ['Who stands closest to you?', ['1-raw-closest', '1-raw-best-q2']],
    ['Which query surprised you?', ['1-raw-other-queries', 'question']],
    ['Why is “data library” nearest to Doc 6?', ['1-raw-other-queries', 'question']],
    ['Is a longer text always further away?', ['remedy', 'formula']],
    ['What if you divided your counts by their sum?', ['1-unit-reveal-q3', 'angle']],
    ['Part 3 — Normalize\n\nWho is nearest now?', ['1-unit-reveal-q3', 'angle']],
    ['Normalised, does Q1 meet Doc 5?', ['1-unit-reveal-q3', 'angle']],
    ['Normalised, why does Q2 still go to Doc 6?', ['1-unit-other-queries', 'dimensions']],
    ['Can a cosine be negative?', ['1-unit-other-queries', 'dimensions']],
    ['Wrap-up\n\nWhat did counting miss?', ['concept-one-answer', undefined]],
    ['¿Quién está más cerca?', ['concept-one-answer', undefined]],
  ])('%j', (question, place) => expect(placeOf('', question)).toEqual(place));

  test.each([15, 25, 50, 120])(
    'in %i minutes all are taught, in order, and none parts a question from its answer',
    (minutes) => {
      const split = worksheet('Goal: rank texts.', 'What is a cosine?\n\nWho is near?\n\nWho is far?\n\nWho wins Q1?');
      const { taught, setAside } = taken(split, minutes);
      const own = taught.filter(({ id }) => /^own-\d/.test(id));
      expect(own.map(({ id }) => id)).toEqual(['own-1', 'own-3', 'own-4', 'own-5', 'own-2']);
      expect([faultIn(taught), setAside.added, own.at(-1).knows('cosine')]).toEqual([undefined, [], true]);
      for (const step of own) expect(taught[taught.indexOf(step) - 1].task?.kind).not.toBe('vote');
    },
  );

  test('a part that the lesson lacks hands its question to a later one', () => {
    const split = worksheet('', 'Who is near?');
    const { taught } = taken({ ...split, documents: split.documents.slice(0, 1) });
    expect(taught.find(({ id }) => id === 'own-1').knows('matrix')).toBe(true);
  });
});
