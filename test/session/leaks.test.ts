import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lessonFor } from '../../electron/resources.ts';
import { Refusal } from '../../src/refusal.ts';
import { scriptOf, stepOf } from '../../src/script/script.ts';
import { projectionOf } from '../../src/session/projection.ts';
import { anyExercise, deskWith, namesOf, run } from '../samples.ts';
import { anyCommand } from './commands.ts';

const projected = (desk) => projectionOf(desk, lessonFor(desk.session));

/** What the class has been told, judged from the scenes that it has passed and from nothing that slides use. */
function told({ session }) {
  const script = scriptOf(lessonFor(session), session.options);
  const step = stepOf(script, session.progress.step);
  const passed = script.slice(0, script.indexOf(step) + 1).map(({ scene }) => scene);
  const met = (kind) => (number) =>
    passed.some((scene) => scene.kind === 'everyone' || (scene.kind === kind && scene.item.number === number));
  return {
    scene: step.scene,
    counted: met('words'),
    placed: met('walk'),
    normalising: passed.some((scene) => scene.kind === 'formula') || step.stage.form === 'unit',
  };
}

function expectNoLeak(desk) {
  const view = projected(desk);
  const sent = JSON.stringify(view);
  const { scene, placed, normalising } = told(desk);
  const blocks = view.slide?.blocks ?? [];
  const rankings = blocks.filter((block) => block.kind === 'rankings');

  if (!normalising) expect(sent).not.toMatch(/normali|unit|cosine|sphere|angle|same twine/i);
  for (const marker of (view.slide?.plot ?? view.slide?.offstage)?.markers ?? [])
    if (marker.kind === 'item') expect(placed(marker.number)).toBe(true);
  for (const { tables } of rankings)
    for (const row of tables.flatMap((table) => table.rows)) expect(placed(row.item)).toBe(true);
  if (!desk.passing.live?.text.trim() && desk.passing.live?.kind !== 'sentence' && scene.phase !== 'reveal') {
    expect(rankings).toEqual([]);
    expect(sent).not.toMatch(/is nearest\b(?! now)|exact match|tie for|Computed/);
    if (scene.kind === 'query') expect((view.slide?.plot?.links ?? []).filter((link) => link.label)).toEqual([]);
  }
  expect(sent).not.toMatch(/seated|needs? space|"need"/i);
  if (desk.session.options.hideNames) expect(sent).not.toContain('Pupil');
}

/** Swapping the texts that the class has not met keeps the tape as it is, so the projector must not notice. */
function expectBlindToHiddenTexts(desk) {
  const { counted } = told(desk);
  const { exercise } = desk.session;
  const hidden = exercise.documents.flatMap((_, at) => (counted(at + 1) ? [] : at));
  const documents = exercise.documents.map((document, at) =>
    hidden.includes(at)
      ? { ...document, text: exercise.documents[hidden[(hidden.indexOf(at) + 1) % hidden.length]].text }
      : document,
  );
  const swapped = { ...desk, session: { ...desk.session, exercise: { ...exercise, documents } } };
  expect(projected(swapped)).toEqual(projected(desk));
}

test('no view for the audience holds an unrevealed answer', () => {
  fc.assert(
    fc.property(
      anyExercise,
      fc.nat(60),
      fc.array(anyCommand, { maxLength: 50, size: 'max' }),
      (exercise, start, commands) => {
        const script = scriptOf(lessonFor(deskWith(exercise).session));
        let desk = run(
          deskWith(exercise),
          { type: 'set-class', names: namesOf(9) },
          { type: 'go', step: script[start % 2 ? 0 : start % script.length].id },
        );
        for (const command of commands) {
          try {
            desk = run(desk, command);
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
          expectNoLeak(desk);
          expectBlindToHiddenTexts(desk);
        }
      },
    ),
    { numRuns: 150 },
  );
});

test('a live query ranks only those who have walked', () => {
  const { slide } = projected(run(deskWith(), { type: 'go', step: 'words-3' }, { type: 'query', text: 'data data' }));
  expect(slide.blocks[1].tables.map((table) => table.rows.map((row) => row.item))).toEqual([[1, 2]]);
});

test('a tape reading is not set against a document that has not walked', () => {
  const desk = run(
    deskWith(),
    { type: 'tape', stage: '1-raw', query: 'data', item: 5, metres: 1 },
    { type: 'go', step: 'walk-1' },
    { type: 'query', text: 'data' },
  );
  expect(JSON.stringify(projected(desk))).not.toContain('Computed');
});

test('presenting, or a new exercise, takes the floor with its answers off the projector', () => {
  const showing = run(deskWith(), { type: 'project', showing: 'floor' });
  expect(projected(showing).slide.plot.markers).toHaveLength(6);
  for (const command of [
    { type: 'present' },
    { type: 'next' },
    { type: 'use-exercise', exercise: showing.session.exercise, source: null },
  ]) {
    expect(projected(run(showing, command)).slide.plot.markers).toEqual([]);
  }
});
