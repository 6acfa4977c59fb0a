// What must hold of every lesson: its ideas come in order, and its pictures and its floor agree with its answers.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, builtInIds } from '../../electron/resources.ts';
import * as resources from '../../electron/resources.ts';
import { joined } from '../../src/base/format/lists.ts';
import { textIn } from '../../src/base/format/phrase.ts';
import { onPlan } from '../../src/engine/floor/plan.ts';
import { taughtIn } from '../../src/engine/lesson.ts';
import { querySpot, adviceFor, tapeReading } from '../../src/engine/positions.ts';
import { ranking, runQuery } from '../../src/engine/query.ts';
import { ROUNDS } from '../../src/engine/rounds/index.ts';
import { obstacleTo } from '../../src/features/authoring/flaws.ts';
import { documentsOf } from '../../src/model/exercise/exercise.ts';
import { headroom, isInside, DEFAULT_ROOM } from '../../src/model/room/room.ts';
import { languageTagOf } from '../../src/model/session/session.ts';
import { classroomOf } from '../../src/script/classroom.ts';
import { queriesOn } from '../../src/script/examples.ts';
import { TERMS } from '../../src/script/facts.ts';
import { faultIn } from '../../src/script/order.ts';
import { RESTING, viewpointOf } from '../../src/views/figures/camera.ts';
import { MARGIN } from '../../src/views/figures/drawing.ts';
import { flatDrawingOf } from '../../src/views/figures/flat-drawing.ts';
import { pinsOf } from '../../src/views/figures/pins.ts';
import { plotStateOf } from '../../src/views/figures/plot-state.ts';
import { projectionOf } from '../../src/views/figures/projection.ts';
import { span } from '../../src/views/figures/screen.ts';
import { seatFor, truthful } from '../../src/views/figures/seat.ts';
import { partsOf, printableOf } from '../../src/views/paper/pack.ts';
import { wordsOn } from '../../src/views/slide-words.ts';
import { anyExercise, anyRoom, edited, FLOOR, namesOf, ROOMS, scriptFor, sessionWith } from '../samples.ts';

const BUILT_IN = builtInIds().map((id) => [id, builtIn(id)]);
const lasting = (exercise, minutes, room = DEFAULT_ROOM) =>
  edited(sessionWith(exercise, room), { type: 'set-options', changes: { minutes } });

function expectTermsInOrder(session) {
  const { taught } = scriptFor(session);
  const spoken = resources.language(languageTagOf(session));
  const classroom = classroomOf(session);
  const told = new Set();
  for (const step of taught) {
    step.reveals?.forEach((fact) => told.add(fact));
    const words = textIn(joined([wordsOn(step.slide(classroom)), step.notes(classroom).say]), spoken);
    // Enough of each term to catch its other forms.
    const stemOf = (name) => textIn(name, spoken).replace(/(?<=^\S{6})\S+$/, '');
    const early = Object.entries(TERMS).filter(
      ([term, name]) => !told.has(term) && new RegExp(`(?<!\\p{L})${stemOf(name)}`, 'iu').test(words),
    );
    expect([step.id, early.map(([term]) => term)]).toEqual([step.id, []]);
  }
  expect(faultIn(taught)).toBeUndefined();
}

/** Where each marker is drawn on a slide of this shape, or in the key. */
function pixelsOf(figure, size, fontSize) {
  if (figure.kind !== 'plot') {
    const { query, badges } = flatDrawingOf(figure, size, fontSize);
    return new Map([['query', query], ...badges.map(({ item, at }) => [item, at])]);
  }
  const { plot } = figure;
  const viewpoint = viewpointOf(RESTING, { turn: plot.turn, flat: plot.axes.length < 3, seat: seatFor(plot) });
  expect(viewpoint.elevation).toBeGreaterThan(0);
  const state = plotStateOf(plot);
  const pins = pinsOf(state, projectionOf(state, { ...viewpoint, leeway: 0 }, size, fontSize * MARGIN), size, fontSize);
  return new Map(pins.map(({ id, number, at }) => [number ?? id, at]));
}

/** Returns how many of the reveals needed a flat figure in the plot's place, and how many there were. */
function expectTruePictures(session) {
  const { steps, lesson } = scriptFor(session);
  let [stoodIn, all] = [0, 0];
  for (const stage of taughtIn(lesson))
    for (const query of queriesOn(lesson, stage)) {
      const step = steps.find(({ id }) => id === `${stage.id}-reveal-${query.id}`);
      const ranked = ranking(runQuery(stage.space, query.text), stage.measure);
      const { figure } = step.slide(classroomOf(session));
      if (ranked.length === 0 || figure.kind === 'blocks') continue;
      const pixels = pixelsOf(truthful(figure), { width: 960, height: 830 }, 32);
      const gaps = (first) =>
        ranked
          .filter(({ rank, item }) => (rank === 1) === first && pixels.has(item.number))
          .map(({ item }) => span(pixels.get('query'), pixels.get(item.number)));
      expect([step.id, Math.max(...gaps(true)) < Math.min(...gaps(false))]).toEqual([step.id, true]);
      all++;
      stoodIn += Number(truthful(figure) !== figure);
    }
  return [stoodIn, all];
}

function expectTrueFloor(session) {
  const { lesson } = scriptFor(session);
  const taught = taughtIn(lesson);
  for (const stage of taught) {
    const warned = adviceFor(stage).map(({ kind }) => kind);
    const isInRoom = (point) =>
      point[2] > -1e-9 &&
      point[2] <= headroom(session.room) + 1e-6 &&
      isInside(session.room, onPlan(stage.plan, point));
    if (stage.walked && !stage.plan[stage.form].every(({ point }) => isInRoom(point))) expect(warned).not.toEqual([]);
    for (const { text } of queriesOn(lesson, stage)) {
      const result = runQuery(stage.space, text);
      const ranked = ranking(result, stage.measure);
      const isRescued = taught
        .slice(taught.indexOf(stage) + 1)
        .some(({ space }) => runQuery(space, text).matches.length > 0);
      expect([text, result.matches.length > 0 || isRescued]).toEqual([text, true]);
      if (!stage.walked || ranked.length === 0) continue;
      const tapes = ranked.map(({ item }) => tapeReading(stage, result, item));
      expect(ranked.filter((_, at) => tapes[at] < Math.min(...tapes) + 1e-6)).toEqual(
        ranked.filter(({ rank }) => rank === 1),
      );
      if (!isInRoom(querySpot(stage, result)) && stage.asked.some((query) => query.text === text))
        expect(warned).not.toEqual([]);
    }
  }
}

describe.each(BUILT_IN)('%s', (_, exercise) => {
  test.runIf(exercise.pace === 'full')('uses no term before its step, at any length', () => {
    for (const minutes of [15, 20, 25, 35, 50, 75, 120]) expectTermsInOrder(lasting(exercise, minutes));
  });

  test('draws each winner nearest, and the tape picks it too', () => {
    for (const room of [DEFAULT_ROOM, ROOMS.classroom]) {
      const [stoodIn] = expectTruePictures(lasting(exercise, 120, room));
      if (exercise.pace === 'full') expect(stoodIn).toBeLessThanOrEqual(2);
      expectTrueFloor(lasting(exercise, 120, room));
    }
  });

  test.runIf(!exercise.language)('with no floor, has no walking, tape or twine on any slide, note or page', () => {
    const session = edited(lasting(exercise, 120, { ...DEFAULT_ROOM, noFloor: true }), {
      type: 'set-class',
      names: namesOf(120),
    });
    const script = scriptFor(session);
    const shown = script.steps
      .filter(({ id }) => !id.startsWith('words'))
      .map((step) => [wordsOn(step.slide(classroomOf(session))), step.notes(classroomOf(session))]);
    const pages = partsOf(script.lesson, session).map((part) => printableOf(part, script.lesson, session));
    const own = /The floor exercise|Wet Walk/g;
    const words = JSON.stringify([shown, pages], (key, value) =>
      ['kind', 'markers', 'noTwine', 'texts'].includes(key) || value?.kind === 'passage' ? undefined : value,
    );
    expect(
      words
        .replace(own, '')
        .match(
          /.{0,40}\b(walk\w*|tape\w*|twine|floor|carrier|measurer|holders?|markers?|slips?(?! costs)|\d\u00a0m)\b.{0,40}/gi,
        ),
    ).toBeNull();
  });

  test.runIf(exercise.pace === 'brief')(
    'opens with its own question, and has students answer before they are told',
    () => {
      const { taught } = scriptFor(sessionWith(exercise));
      expect(taught[0].task.question).toMatch(/\?$/);
      expect(taught.filter(({ id }) => ['welcome', 'rules', 'teams'].includes(id))).toEqual([]);
      expect(taught.slice(1, -2).filter(({ task }) => task).length).toBeGreaterThanOrEqual(3);
    },
  );
});

test('so does any first lesson, in any room and at any length', async () => {
  let [stoodIn, all] = [0, 0];
  await fc.assert(
    fc.property(anyExercise, anyRoom, fc.integer({ min: 15, max: 120 }), (exercise, room, minutes) => {
      const session = lasting(exercise, minutes, room);
      expectTermsInOrder(session);
      expectTrueFloor(session);
      const [some, of] = expectTruePictures(session);
      [stoodIn, all] = [stoodIn + some, all + of];
    }),
    { numRuns: 60 },
  );
  expect(stoodIn / all).toBeLessThan(0.15);
});

describe.each(ROUNDS.slice(1).map(({ kind }) => kind))('%s, ticked on an instructor’s texts', (kind) => {
  const ticked = (exercise, unit = false) => sessionWith({ ...exercise, rounds: [...exercise.rounds, { kind, unit }] });

  test('is true on the floor, or is taught on the screen', async () => {
    const sentence = fc.array(fc.constantFrom(...'the fox hen owl barn hunts sleeps by night garden'.split(' ')), {
      maxLength: 14,
      size: 'max',
    });
    const documents = fc.array(
      fc.record({ text: sentence.map((words) => words.join(' ')), group: fc.constantFrom('', 'a', 'b') }),
      { minLength: 1, maxLength: 8 },
    );
    await fc.assert(
      fc.property(anyExercise, documents, fc.boolean(), (exercise, own, unit) => {
        const session = ticked(
          { ...exercise, documents: documentsOf(own.map((each) => ({ title: '', ...each }))) },
          unit,
        );
        expectTrueFloor(session);
        expectTruePictures(session);
      }),
      { numRuns: 8 },
    );
  });

  test('asks a query that ranks something, or says why it cannot teach', () => {
    const { lesson, taught } = scriptFor(ticked(FLOOR));
    const stage = taughtIn(lesson).at(-1);
    const asks = taught.some(({ id }) => id.startsWith(kind) && /reveal|dot-of-shares/.test(id));
    expect(asks || obstacleTo(stage) !== undefined).toBe(true);
  });
});
