import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInIds } from '../../electron/resources.ts';
import { HOUR, start } from './start.ts';

const pick = (list, n) => list[n % list.length];
const kept = (user) => user.storage.listSessions().filter(({ deleted }) => !deleted);

/**
 * What a user does. Each is given a `mark`, a word or number that nothing else uses, and returns its commands. With
 * `aims`, it also says which of the open session's marks it overwrites or deletes on purpose.
 */
const ACTIONS = {
  retype: ({ session }, n, mark) => {
    const number = (n % session.exercise.documents.length) + 1;
    return {
      do: { type: 'edit-document', number, changes: { text: `data ${mark}` } },
      aims: session.exercise.documents[number - 1],
    };
  },
  notes: ({ session }, _, mark) => ({
    do: { type: 'set-exercise', changes: { notes: mark } },
    aims: session.exercise.notes,
  }),
  addDocument: (_, n, mark) => ({ do: { type: 'add-documents', documents: [{ title: '', text: mark }] } }),
  removeDocument: ({ session }, n) => {
    const number = (n % session.exercise.documents.length) + 1;
    const { claims, votes } = session.answers;
    return {
      do: { type: 'remove-document', number },
      aimsInPlace: [claims.filter((c) => c.document === number), votes.filter((v) => v.item === number)],
      types: false,
    };
  },
  axes: ({ session }) => ({
    do: { type: 'set-exercise', changes: { axes: session.exercise.axes.toReversed() } },
    types: false,
  }),
  classList: ({ session }, _, mark) => ({
    do: { type: 'set-class', names: [mark, 'Ada'] },
    aimsInPlace: session.students,
  }),
  admit: (_, n, mark) => ({ do: { type: 'admit', name: mark } }),
  holder: (_, n, mark) => ({ do: { type: 'name-holder', document: 1, name: mark } }),
  claim: ({ session }, n, _, number) => ({
    do: { type: 'claim', document: 1, counts: [number, 0, 0] },
    aimsInPlace: session.answers.claims.filter(({ document }) => document === 1),
    mark: `[${number},0,0]`,
  }),
  vote: (_, n, mark) => ({ do: { type: 'vote', stage: '1-raw', query: mark, item: 1, hands: 3 } }),
  sentence: (_, n, mark) => ({ do: { type: 'sentence', text: mark, target: null, settled: true } }),
  paste: (_, n, mark) => ({
    do: [
      { type: 'paste', purpose: 'texts', text: `data ${mark}\n\npeople` },
      n % 3 ? { type: 'accept-texts', chosen: [0, 1], into: n % 2 ? 'replace' : 'append' } : { type: 'cancel-import' },
    ],
    overwrites: _.view.draft,
  }),
  use: ({ storage }, n) => ({
    do: {
      type: 'use-from-library',
      id: pick([...storage.library.all().map(({ id }) => id), ...builtInIds().slice(0, 3)], n),
    },
    types: false,
  }),
  binExercise: ({ storage }, n) => ({
    do: { type: 'remove-from-library', id: pick(storage.library.all(), n)?.id ?? '' },
    types: false,
  }),
  open: (user, n) => ({
    do: { type: pick(['open-session', 'teach-again', 'delete-session'], n >> 3), id: pick(kept(user), n).id },
    types: false,
  }),
  go: (_, n) => ({
    do: [{ type: 'present' }, { type: 'go', step: pick(['welcome', 'count', 'exit', 'exit-answer'], n) }],
    types: false,
  }),
  key: (_, n) => ({ do: { type: pick(['present', 'end', 'escape', 'next', 'back', 'new-session'], n) }, types: false }),
};

/** All that the app's screens can reach. */
function reachable({ storage }) {
  const sessions = storage.listSessions().map(({ id }) => storage.sessions.get(id));
  return JSON.stringify([sessions, storage.library.all(), storage.bin.all(), storage.settings.get('draft')]);
}

const anyMove = fc.record({
  // A paste starts a worker, which takes as long as all the rest together.
  name: fc.oneof(
    {
      weight: 60,
      arbitrary: fc.constantFrom(
        ...Object.keys(ACTIONS).filter((name) => name !== 'paste'),
        'key',
        'go',
        'restart',
        'clock',
        'undo',
      ),
    },
    { weight: 1, arbitrary: fc.constant('paste') },
  ),
  n: fc.nat(999),
});

test('whatever is typed or answered can be reached, unless it was edited or deleted on purpose', async () => {
  await fc.assert(
    fc.property(fc.array(anyMove, { minLength: 10, maxLength: 45, size: 'max' }), async (moves) => {
      let user = start();
      let marks = [];
      /** The marks as they were before the last move, while Undo would reverse exactly that move. */
      let undoable;
      for (const [at, { name, n }] of moves.entries()) {
        if (name === 'restart') [user, undoable] = [user.restart(), undefined];
        else if (name === 'clock') user.clock.now += pick([1, 13, 24, -30, 9000], n) * HOUR;
        else if (name === 'undo') {
          if (undoable && user.view.undo === undoable.label) {
            await user.do('undo');
            marks = undoable.marks;
          }
          undoable = undefined;
        } else {
          const word = `mark${at}x`;
          const {
            do: commands,
            aims,
            aimsInPlace,
            overwrites,
            mark = word,
            types = true,
          } = ACTIONS[name](user, n, word, 100 + at);
          const [id, before, typedBefore] = [user.id, marks, reachable(user)];
          let done = true;
          for (const command of [commands].flat()) {
            user.clock.now += 3000;
            const answer = ({ choices }) => (n % 7 === 0 ? null : pick(choices, n >> 2).choice);
            if (done) done = (await user.try(command, answer)).ok;
          }
          const gone = JSON.stringify([done && aims, done && user.id === id && aimsInPlace, overwrites]);
          marks = [
            ...marks.filter((each) => !gone.includes(each)),
            ...(types && (done || name === 'paste') ? [mark] : []),
          ];
          const single = types && done && name !== 'paste' && typedBefore !== reachable(user);
          undoable = single ? { marks: before, label: user.view.undo } : undefined;
        }
        const all = reachable(user);
        expect(marks.filter((mark) => !all.includes(mark))).toEqual([]);
      }
      const again = user.restart();
      expect(marks.filter((mark) => !reachable(again).includes(mark))).toEqual([]);
      again.stop();
    }),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
}, 300_000);
