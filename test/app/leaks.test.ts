import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerFormOf, currentSlide } from '../../src/app/session/projected.ts';
import { translated } from '../../src/base/format/phrase.ts';
import { ROUNDS } from '../../src/engine/rounds/index.ts';
import { ANSWERS } from '../../src/script/facts.ts';
import { stepOf, taughtBefore } from '../../src/script/script.ts';
import { wordsOn } from '../../src/views/slide-words.ts';
import { anyExercise, FLOOR, messagesIn, namesOf, scriptFor, sessionWith } from '../samples.ts';
import { anyCommand } from './commands.ts';
import { anAnswerTo, keyOf, OWN_ADDRESS } from './phones.ts';
import { go, start, use } from './start.ts';

/** The step that the class is at, and whether the steps that it has passed have told it a fact. */
function progressOf(session) {
  const script = scriptFor(session);
  const step = stepOf(script, session.progress.step);
  const passed = [...taughtBefore(script, step), step];
  // A step that the time left out can still be gone to on purpose, and brings what it needs.
  const told = new Set([
    ...passed.flatMap((each) => each.reveals ?? []),
    ...(script.taught.includes(step) ? [] : (step.needs ?? [])),
  ]);
  return { script, step, knows: (fact) => told.has(fact) };
}

const REMEDY = /^(formula|section\.same|stage\.|measure\.cosine|ranking\.angle|sphere|angle|cosine)/;
const VERDICT = /^(outcome\.|meeting\.(exact|nearly)|concept-\w+\.why)/;

function expectNoLeak(user) {
  const { script, step, knows } = progressOf(user.session);
  const { stage } = step;
  const { live } = user.app.open.presentation;
  const slide = currentSlide(user.session, script, live);
  const { markers = [], links = [], sphere, verdict } = slide.figure?.plot ?? {};
  const said = (ids) => messagesIn(slide).filter((id) => ids.test(id));
  const blocks = [...slide.blocks, ...(slide.figure?.blocks ?? [])];
  const rankings = blocks.filter((block) => block.kind === 'rankings').flatMap((block) => block.tables);

  if (!stage.previous && step.madeFor?.form !== 'unit' && !knows('normalising') && step.madeFor?.space === stage.space)
    expect([said(REMEDY), sphere]).toEqual([[], undefined]);
  const shown = [
    ...markers.flatMap(({ kind, number }) => (kind === 'item' ? number : [])),
    ...rankings.flatMap(({ rows }) => rows.map((row) => row.item)),
  ];
  if (!knows(ANSWERS.spots(stage)))
    expect(shown.filter((number) => !knows(ANSWERS.spot(stage, stage.space.items[number - 1])))).toEqual([]);
  if (live || !script.taught.includes(step)) return;
  expect(step.asks?.filter(knows) ?? []).toEqual([]);
  if (step.task?.kind !== 'vote') return;
  expect([rankings, said(VERDICT), verdict]).toEqual([[], [], undefined]);
  expect([...markers.filter(({ focus, id }) => focus || id === 'query'), ...links]).toEqual([]);
  expect(blocks.flatMap((block) => (block.kind === 'bars' ? block.rows.filter(({ strong }) => strong) : []))).toEqual(
    [],
  );
}

/** Swapping the texts that the class has not met keeps the tape as it is, so the projector must not notice. */
function expectBlindToHiddenTexts(user) {
  const { knows } = progressOf(user.session);
  const { exercise } = user.session;
  const hidden = exercise.documents.filter((document) => !knows(ANSWERS.count(document)));
  const textOf = (document) => hidden[(hidden.indexOf(document) + 1) % hidden.length].text;
  const documents = exercise.documents.map((each) => (hidden.includes(each) ? { ...each, text: textOf(each) } : each));
  const swapped = { ...user.session, exercise: { ...exercise, documents } };
  // The text that is worked in public is chosen by its counts, and a swap may choose another.
  const idsIn = (session) =>
    `${scriptFor(session)
      .taught.slice(0, 12)
      .map(({ id }) => id)}`;
  if (idsIn(swapped) === idsIn(user.session)) expect(shownIn(user, swapped)).toEqual(shownIn(user, user.session));
}

function expectBlindToPrivateDetails(user) {
  const { students, options } = user.session;
  const others = students.map((student) => ({ ...student, need: null, name: options.hideNames ? 'X' : student.name }));
  expect(shownIn(user, { ...user.session, students: others })).toEqual(shownIn(user, user.session));
}

function shownIn(user, session) {
  const script = scriptFor(session);
  return [currentSlide(session, script, user.app.open.presentation.live), answerFormOf(session, script)];
}

test.each(ROUNDS.map(({ kind }) => kind))('no view for the audience holds an unrevealed answer: %s', async (kind) => {
  const commands = fc.array(anyCommand, { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.property(anyExercise, fc.boolean(), fc.nat(60), commands, async (plain, unit, first, given) => {
      const exercise = kind === 'count' ? plain : { ...plain, rounds: [...plain.rounds, { kind, unit }] };
      const steps = scriptFor(sessionWith(exercise)).taught.filter(({ id }) => kind === 'count' || id.startsWith(kind));
      const user = await start().do(use(exercise), { type: 'set-class', names: namesOf(9) }, 'present');
      await user.do(go(steps[first % 2 ? 0 : first % steps.length].id));
      for (const command of given) {
        await user.try(command, 'this');
        expectNoLeak(user);
        expectBlindToHiddenTexts(user);
        expectBlindToPrivateDetails(user);
        expect(user.projected.slide).toEqual(user.projected.slide && translated(shownIn(user, user.session)[0]));
      }
      user.stop();
    }),
    { numRuns: kind === 'count' ? 70 : 6 },
  );
});

test('a phone is sent no more than the projector shows, and a tally is never shown while it is taken', async () => {
  const commands = fc.array(fc.oneof({ weight: 3, arbitrary: anyCommand }, fc.nat(5)), { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.property(fc.oneof(fc.constant(FLOOR), anyExercise), fc.nat(60), commands, async (exercise, first, given) => {
      const steps = scriptFor(sessionWith(exercise)).taught;
      const user = await start().do(
        use(exercise),
        { type: 'set-class', names: namesOf(9) },
        OWN_ADDRESS,
        'invite-phones',
      );
      await user.do(go(steps[first % steps.length].id));
      const phone = user.app.audiences.phone(keyOf(1));
      await user.do({ type: 'join', phone: keyOf(1) });
      for (const command of given) {
        const before = user.projected.slide;
        if (typeof command !== 'number') await user.try(command, 'this');
        else {
          for (const { key, prompt } of phone.view().prompts)
            await user.try({ type: 'cast', phone: keyOf(1), key, answer: anAnswerTo(prompt, command) });
          expect(user.projected.slide).toEqual(before);
        }
        const { slide, outcomes, prompts, given: start } = phone.view();
        const { script, step } = progressOf(user.session);
        const { presenting, blank, live, showing } = user.app.open.presentation;
        expect(JSON.stringify(phone.view())).not.toMatch(/Pupil/);
        expect(JSON.stringify(user.projected)).not.toMatch(/Secret/);
        if (!presenting || blank) expect([slide, outcomes, prompts, start]).toEqual([null, [], [], []]);
        if (showing !== 'script' || !slide) continue;
        const nameless = { ...user.session, options: { ...user.session.options, hideNames: true } };
        const projected = `${wordsOn(currentSlide(nameless, script, live))}`;
        expect(`${wordsOn(slide)}`.split('\n').filter((line) => !projected.includes(line))).toEqual([]);
        const asking = script.steps.filter(
          ({ task }) => task && outcomes.some(({ name }) => name === `${task.poll?.name}`),
        );
        if (outcomes.length > 0) expect(step.reveals).toBeDefined();
        if (asking.length > 0) expect(asking.some(({ asks }) => asks.every(step.knows))).toBe(true);
        if (start.length > 0) expect(step.knows(ANSWERS.spots(script.lesson.stages[0]))).toBe(true);
      }
      user.stop();
    }),
    { numRuns: 25 },
  );
});

test('a live query ranks only those whose spots have been shown', async () => {
  const { slide } = (await start().do(go('1-raw-walk'), { type: 'query', text: 'data data' })).projected;
  expect(slide.blocks[1].tables.map((table) => table.rows.map((row) => row.item))).toEqual([[3]]);
});

test('a tape reading is not set against a document whose spot has not been shown', async () => {
  const tape = { type: 'tape', stage: '1-raw', query: 'data', item: 5, metres: 1 };
  const { slide } = (await start().do(tape, go('walk-d3'), { type: 'query', text: 'data' })).projected;
  expect(slide.blocks[1].tables[0].rows.map((row) => row.item)).toEqual([3]);
});

test.each(['present', 'next', 'escape', use(FLOOR)])(
  '%o takes the floor with its answers off the projector',
  async (command) => {
    const user = await start().do({ type: 'project', showing: 'floor' });
    expect(user.projected.slide.figure.plot.markers).toHaveLength(6);
    expect((await user.do(command)).projected.slide.figure?.plot.markers ?? []).toEqual([]);
  },
);
