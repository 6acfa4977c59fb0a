import * as fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { builtIn, lessonFor } from '../electron/resources.ts';
import { applyEdit } from '../src/app/session/edits.ts';
import { Language, ENGLISH } from '../src/base/format/language.ts';
import { FOOT, INCH } from '../src/base/format/lengths.ts';
import { translated } from '../src/base/format/phrase.ts';
import { enGB } from '../src/base/messages/en-GB/index.ts';
import { axisOf } from '../src/base/text/axis.ts';
import { exerciseOf } from '../src/model/exercise/exercise.ts';
import { SIDES } from '../src/model/room/limits.ts';
import { DEFAULT_ROOM } from '../src/model/room/room.ts';
import { newSession } from '../src/model/session/session.ts';
import { scriptOf } from '../src/script/script.ts';

export const FLOOR = builtIn();

export const ROOMS = {
  seminar: { ...DEFAULT_ROOM, width: 4, depth: 5, ceiling: 2.6 },
  classroom: { ...DEFAULT_ROOM, units: 'imperial', width: 15 * FOOT, depth: 18 * FOOT, tile: 12 * INCH },
  lecture: { ...DEFAULT_ROOM, width: 7, depth: 3 },
};

export const lessonIn = (room = DEFAULT_ROOM, exercise = FLOOR) => lessonFor({ exercise, room });

const WORDS = ['fox', 'hen', 'owl'];

/** An exercise whose documents have exactly these counts. */
export function exerciseWith(counts, queries = []) {
  const textOf = (row) => `Here: ${row.map((count, axis) => `${WORDS[axis]} `.repeat(count)).join('')}done.`;
  const documents = counts.map((row, at) => ({
    title: `Text ${'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[at % 26]}`,
    text: textOf(row),
  }));
  return exerciseOf({ title: 'Sample', documents, axes: WORDS.slice(0, counts[0].length).map(axisOf), queries });
}

export const anyExercise = fc
  .integer({ min: 2, max: 3 })
  .chain((axes) =>
    fc.tuple(
      fc.array(fc.array(fc.nat(7), { minLength: axes, maxLength: axes }), { minLength: 1, maxLength: 14 }),
      fc.array(
        fc.array(fc.constantFrom(...WORDS, 'cow'), { maxLength: 4 }).map((words) => words.join(' ')),
        { maxLength: 3 },
      ),
    ),
  )
  .map(([counts, queries]) => exerciseWith(counts, queries));

const metres = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((centimetres) => centimetres / 100);
const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, { arbitrary, weight: 1 });

export const anyRoom = fc.record({
  name: fc.constant(''),
  units: fc.constantFrom('metric', 'imperial'),
  width: metres(1, 14),
  depth: metres(1, 14),
  ceiling: metres(2, 4),
  reach: metres(1, 2.5),
  tile: sometimes(fc.constantFrom(0.2, 0.3, FOOT, 0.6, 2 * FOOT)),
  audience: fc.constantFrom(...SIDES),
  aisle: sometimes(
    fc.record({ runs: fc.constantFrom('front-to-back', 'side-to-side'), from: metres(0, 8), width: metres(0.5, 2) }),
  ),
  scale: sometimes(metres(0.05, 1.5)),
  twine: sometimes(metres(0.5, 4)),
  corner: sometimes(fc.nat(3)),
  inset: sometimes(fc.tuple(metres(0, 3), metres(0, 3))),
});

export const sessionWith = (exercise = FLOOR, room = DEFAULT_ROOM) => newSession(exercise, room, 0);

export const scriptFor = (session) => scriptOf(lessonFor(session), session.options, session.answers.claims);

export function edited(session, ...edits) {
  return edits.reduce(
    (before, edit) =>
      applyEdit(before, edit, {
        now: 0,
        newId: randomUUID,
        lessonOf: lessonFor,
        scriptOf: scriptFor,
        languageOf: () => ENGLISH,
      }),
    session,
  );
}

export const namesOf = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at + 1} Name`);

/** The ids of the messages that a view is written with, so that a test need know no language. */
export function messagesIn(view) {
  const ids = [];
  const listening = new Language('en-GB', new Proxy(enGB, { get: (all, id) => (ids.push(id), all[id]) }));
  translated(view, listening);
  return ids;
}
