import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn, builtInIds } from '../../../electron/resources.ts';
import { ENGLISH, Language } from '../../../src/base/format/language.ts';
import { enGB } from '../../../src/base/messages/en-GB/index.ts';
import { countingRuleOf } from '../../../src/views/share/notebook/counting.ts';
import { notebookOf } from '../../../src/views/share/notebook/notebook.ts';
import { longString } from '../../../src/views/share/notebook/python.ts';
import { roundsIn } from '../../../src/views/share/notebook/round.ts';
import { exceptionsIn } from '../../../src/views/share/notebook/word-rule.ts';
import { freshFolder } from '../../app/start.ts';
import { FLOOR, scriptFor, sessionWith } from '../../samples.ts';
import { anyLesson, AWKWARD } from './exercises.ts';

const lessonOf = (exercise) => scriptFor(sessionWith(exercise)).lesson;
const cellsOf = (exercise, type, language = ENGLISH) =>
  JSON.parse(notebookOf(lessonOf(exercise), language))
    .cells.filter((cell) => cell.cell_type === type)
    .map((cell) => cell.source.join(''));

test('any text is strings on lines of their own, which join to make it again', async () => {
  const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(...'"\\\n \u2028\u0085\ud83d'));
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 300, size: 'max' }), (text) => {
      const lines = longString(text).split('\n');
      expect(lines.join('')).not.toMatch(/[\p{C}\p{Zl}\p{Zp}]/u);
      const asJson = (line) =>
        line.replace(/\\(?:U(\w{8})|.)/g, (escape, code) => (code ? String.fromCodePoint(parseInt(code, 16)) : escape));
      expect(lines.map((line) => JSON.parse(asJson(line))).join('')).toBe(text.toWellFormed());
    }),
  );
});

test('the floor exercise needs no exceptions, and asserts the class’s counts and winners', () => {
  const python = cellsOf(FLOOR, 'code').join('\n');
  expect(python).not.toMatch(/exceptions|marked/);
  expect(python).toContain('assert counts.tolist() == [\n    [0, 1, 3],\n    [5, 3, 0],');
  expect(python).toContain('"data library": {6: 2.236, 1: 2.449,');
  expect(python).toContain('"data library": {3: 0.956, 5: 0.707, 6: 0.707,');
});

test('only what the short rule would misread is an exception', () => {
  expect(Object.fromEntries(exceptionsIn(['L’eau o’clock data-driven C++ café ﬁne']))).toEqual({
    'L’eau': ['l', 'eau'],
    'C++': ['c++'],
    ﬁne: ['fine'],
  });
});

test('endings become a list of forms, and a text is marked only if that is not enough', () => {
  const ruleOf = ({ documents, axes }) => countingRuleOf(documents, [], axes);
  expect(ruleOf(AWKWARD.french)).toMatchObject({ marked: [], forms: { 1: ['villes', 'ville'] } });
  expect(ruleOf(AWKWARD.mixed).marked.map(({ at }) => at)).toEqual([1, 2]);
});

test('a user’s markup is never prose', () => {
  const prose = cellsOf({ ...AWKWARD.markup, credit: '<b>Me</b>' }, 'markdown');
  expect(prose[0]).toMatch(/^# Texts as vectors\n/);
  expect(prose.join()).not.toMatch(/[<$[]/);
  expect(cellsOf(AWKWARD.french, 'markdown')[0]).toMatch(/^# L’eau et la ville\n/);
});

test('all of the prose comes from the catalogue', () => {
  const blank = new Language('en-GB', Object.fromEntries(Object.keys(enGB).map((id) => [id, '·'])));
  for (const id of builtInIds())
    expect(cellsOf({ ...builtIn(id), title: '', credit: '' }, 'markdown', blank).join()).not.toMatch(/\p{L}/u);
});

test('the built-in rounds are worked out, except those that only the app can make', () => {
  const given = builtInIds().flatMap((id) => roundsIn(lessonOf(builtIn(id))).filter(({ recipe }) => !recipe));
  expect(new Set(given.map(({ raw }) => raw.round.kind))).toEqual(new Set(['one-hot', 'topics', 'embeddings']));
});

test('any lesson ends with three things to try, and has no number that Python lacks', async () => {
  await fc.assert(
    fc.property(anyLesson, (exercise) => {
      expect(
        cellsOf(exercise, 'markdown')
          .slice(-3)
          .map((cell) => cell.slice(0, 4)),
      ).toEqual(['**1.', '**2.', '**3.']);
      expect(cellsOf(exercise, 'code').join()).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { numRuns: 40 },
  );
});

// NOTEBOOK_PYTHON names a Python that has scikit-learn and Matplotlib.
test.runIf(process.env.NOTEBOOK_PYTHON)('every notebook runs from top to bottom', { timeout: 900_000 }, async () => {
  const folder = freshFolder();
  const exercises = [
    ...builtInIds().map((id) => builtIn(id)),
    ...Object.values(AWKWARD),
    ...(await fc.sample(anyLesson, 200)),
  ];
  const paths = exercises.map((exercise, at) => {
    writeFileSync(join(folder, `${at}.ipynb`), notebookOf(lessonOf(exercise), ENGLISH));
    return join(folder, `${at}.ipynb`);
  });
  const runner = join(import.meta.dirname, 'run-notebooks.py');
  expect(execFileSync(process.env.NOTEBOOK_PYTHON, [runner, ...paths], { encoding: 'utf8' })).toBe('');
});
