import * as fc from 'fast-check';
import { newStep } from '../../src/model/exercise/added-step.ts';
import { queriesOf } from '../../src/model/exercise/exercise.ts';
import { namesOf } from '../samples.ts';

const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const number = fc.integer({ min: 1, max: 8 });
const words = fc.array(fc.constantFrom('fox', 'hen', 'owl', 'cow'), { maxLength: 5 }).map((some) => some.join(' '));
const about = { stage: fc.constantFrom('1-raw', '1-unit'), query: words, item: number };

const step = fc.constantFrom(
  ...'welcome why rules count claims matrix distance question doubling formula angle cosine recap own-1 own-2'.split(
    ' ',
  ),
  ...['1-raw-walk', '1-raw-predict-q1', '1-raw-reveal-q1', '1-unit-walk', '1-unit-reveal-q1', 'concept-one-answer'],
);
const ownStep = fc
  .tuple(fc.constantFrom('text', 'question', 'poll'), fc.constantFrom('own-1', 'own-2'), step, fc.boolean())
  .map(([kind, id, after, plot]) => ({
    ...newStep(kind, id, after),
    text: 'Mine',
    choices: ['Yes', 'No'],
    right: 1,
    plot,
  }));

export const anyScriptEdit = fc.oneof(
  {
    weight: 4,
    arbitrary: command('move-steps', { steps: fc.uniqueArray(step, { minLength: 1, maxLength: 2 }), after: step }),
  },
  { weight: 2, arbitrary: command('add-step', { step: ownStep }) },
  command('remove-step', { id: fc.constantFrom('own-1', 'own-2') }),
  command('time-step', { step, seconds: fc.constantFrom(null, 10, 600) }),
  command('reword', { step: fc.constant('question'), part: fc.constant('problem.title'), text: fc.option(words) }),
);

export const anyEdit = fc.oneof(
  anyScriptEdit,
  command('edit-document', { number, changes: fc.record({ text: words }) }),
  command('add-documents', { documents: fc.tuple(fc.record({ title: fc.constant('New'), text: words })) }),
  command('remove-document', { number }),
  command('move-document', { number, to: number }),
  command('set-exercise', { changes: fc.record({ queries: fc.array(words, { maxLength: 3 }).map(queriesOf) }) }),
  command('set-room', { changes: fc.record({ width: fc.constantFrom(3, 5, 8) }) }),
  command('set-class', { names: fc.nat(20).map(namesOf) }),
  command('edit-student', { id: number, changes: fc.record({ need: fc.constantFrom('seated', 'space') }) }),
  command('edit-student', { id: number, changes: fc.record({ absent: fc.boolean() }) }),
  command('assign', { id: number, document: number }),
  command('set-options', {
    changes: fc.record({ minutes: fc.constantFrom(null, 15, 25, 90), hideNames: fc.boolean() }),
  }),
  command('claim', { document: number, counts: fc.array(fc.nat(9), { minLength: 3, maxLength: 3 }) }),
  command('vote', { poll: fc.constantFrom('nearest', 'best'), ...about, hands: fc.nat(30) }),
  command('tape', { ...about, metres: fc.constantFrom(0.5, 1.25) }),
  command('rename', { name: fc.string() }),
);

/** All that a lesson can be given, short of asking on purpose for the floor with its answers. */
export const anyCommand = fc.oneof(
  { weight: 12, arbitrary: command('next') },
  { weight: 3, arbitrary: anyEdit },
  { weight: 3, arbitrary: anyScriptEdit },
  { weight: 2, arbitrary: command('query', { text: fc.option(words) }) },
  command('sentence', { text: words, target: fc.option(fc.constant([1, 2, 0])) }),
  command('explore', { changes: fc.record({ stage: about.stage, query: words, item: number }) }),
  fc.constantFrom('back', 'vote-again', 'blank', 'present', 'escape', 'end', 'undo', 'redo').map((type) => ({ type })),
);
