import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as resources from '../../electron/resources.ts';
import { languageFrom } from '../../src/base/format/language.ts';
import { parseNumber } from '../../src/base/format/numbers.ts';
import { translated } from '../../src/base/format/phrase.ts';
import { newStep } from '../../src/model/exercise/added-step.ts';
import { isCloseEnough } from '../../src/script/prompts.ts';
import { wordsOn } from '../../src/views/slide-words.ts';
import { anyExercise, edited, FLOOR, messagesIn, sessionWith } from '../samples.ts';
import { anAnswerTo } from './phones.ts';
import { complete, pageFor, studyOf } from './self-study.ts';

test.each(resources.builtInIds())('%s can be done alone, with only the messages that its page has', (id) => {
  const exercise = resources.builtIn(id);
  const { file, study, saved } = studyOf(exercise);
  const views = complete(study);
  expect(messagesIn(views).filter((message) => !(message in file.language.messages))).toEqual([]);
  expect([saved.result.finished, saved.record.length <= 4096]).toEqual([true, true]);
  expect('wordVectors' in file).toBe(exercise.rounds.some(({ kind }) => kind === 'embeddings'));

  const said = views.flatMap(({ lesson }) => (lesson ? wordsOn(lesson.slide).in(languageFrom(file.language)) : []));
  expect(said.join('\n').match(/.*\b(your (sheet|neighbour|grid)|team|in pairs|hands)\b.*/gi)).toBeNull();
});

test('so can any exercise', async () => {
  await fc.assert(
    fc.property(anyExercise, (exercise) => {
      const { study, saved } = studyOf(exercise);
      complete(study);
      expect(saved.result.finished).toBe(true);
    }),
    { numRuns: 12 },
  );
});

test('a first wrong try is told no answer, and the same try twice is one try', () => {
  const { study } = studyOf(FLOOR, { record: '{"at":6,"furthest":6,"attempts":[]}' });
  const { key } = study.view().lesson.asked[0];
  for (const answer of [
    [0, 1, 2],
    [0, 1, 2],
  ])
    study.perform({ type: 'answer', key, answer });
  expect(translated(study.view().lesson.asked[0])).toMatchObject({ closed: false, verdict: { right: false } });
  expect(Object.keys(study.view().lesson.asked[0].verdict)).toEqual(['right', 'given', 'hint']);
});

test.each(['', 'null', '{"at":900,"furthest":900,"attempts":[]}', '{"at":3,"furthest":3,"attempts":[[[1],1]]}'])(
  'the record %s is as good as none',
  (record) => expect(studyOf(FLOOR, { record }).study.view().lesson.id).toBe('welcome'),
);

test('long answers are cut to what a course site keeps, and the place is not lost', () => {
  const { study, saved } = studyOf(FLOOR);
  while (study.view().lesson) {
    for (const { key, prompt } of study.view().lesson.asked)
      for (const number of [8, 9])
        study.perform({
          type: 'answer',
          key,
          answer: prompt.kind === 'write' ? 'é'.repeat(500) : anAnswerTo(prompt, number),
        });
    study.perform({ type: 'next' });
  }
  expect(saved.record).toMatch(/^[ -~]{1,4096}$/);
  expect(studyOf(FLOOR, saved).study.view().lesson.id).toBe('concept-one-answer');
});

test('the page has the instructor’s edits, and none of their notes', () => {
  const { exercise } = edited(
    sessionWith({ ...FLOOR, notes: 'PRIVATE', rounds: [{ ...FLOOR.rounds[0], notes: 'PRIVATE' }] }),
    { type: 'add-step', step: { ...newStep('text', 'mine', 'welcome'), text: 'My own slide', notes: 'PRIVATE' } },
    { type: 'reword', step: 'question', part: 'problem.title', text: 'My own heading' },
    { type: 'reword', step: 'why', part: 'why.answer', text: 'PRIVATE' },
    { type: 'reword', step: 'why', part: 'why.say', text: 'PRIVATE' },
  );
  expect(exercise.script.wordings).toHaveLength(3);
  expect(pageFor(exercise)).not.toContain('PRIVATE');
  expect(JSON.stringify(complete(studyOf(exercise).study))).toMatch(/My own slide.*My own heading/);
});

test.each([
  ['5.83', 5.831, true],
  ['5,8', 5.831, true],
  [' 6 ', 5.831, false],
  ['.68', 0.6708, true],
  ['0.7', 0.6708, false],
  ['0.03', 0.0165, false],
  ['−0.5', -0.5, true],
  ['3.1', 3, false],
])('%s for %f is right: %s', (typed, truth, right) => expect(isCloseEnough(parseNumber(typed), truth)).toBe(right));
