import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../../src/base/errors.ts';
import { pastedRows } from '../../../src/features/import/name-list.ts';
import { readRoster, studentNames } from '../../../src/features/import/roster.ts';
import { pastedSource } from '../../../src/features/import/source.ts';
import { SPLIT_METHODS } from '../../../src/features/import/split-strategies.ts';
import { splitSources } from '../../../src/features/import/split.ts';

const runs = { numRuns: 1500 };
const LAYOUT = ['\n', '\n', '\n\n', '\n\n', '\r\n', '. ', ', ', ': ', ' — ', '"', '“', '”', '(', ')', '?', '-\n', '\f'];
const STRUCTURE = [
  '\nDoc 1',
  '\nDoc 2 ',
  '\n\nDocument 3: ',
  '\n# ',
  '\n## ',
  '**',
  '\n- ',
  '\n---\n',
  '\nPart 2 ',
  '\nQ1: ',
];
const AXES = ['\nX axis: ', '\nY axis: '];
const ODD = [
  '\t',
  ';',
  '|',
  '<',
  '>',
  '[',
  '](',
  '`',
  '&#',
  '@',
  'http://',
  '\0',
  '図',
  'Title,Text\n',
  'Name',
  'Jr.',
  '7',
];

function unlessRefused(action) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

const anything = fc
  .array(
    fc.oneof(
      fc.constantFrom(...LAYOUT, ...STRUCTURE, ...AXES, ...ODD),
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.lorem(),
    ),
    { size: 'medium' },
  )
  .map((pieces) => pieces.join(''));
const column = fc.integer({ min: -1, max: 4 });
const method = fc.constantFrom(undefined, ...SPLIT_METHODS);

test('any text splits or is refused, and no document is empty', async () => {
  const choice = fc.record(
    { method, titleColumn: fc.option(column), textColumn: column, header: fc.boolean() },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.property(fc.array(anything, { minLength: 1, maxLength: 2 }), choice, (texts, chosen) =>
      unlessRefused(() => {
        const split = splitSources(texts.map(pastedSource), chosen, []);
        expect(split.methods).toContain(split.method);
        for (const { text } of split.documents) expect(text).toMatch(/[\p{L}\p{N}]/u);
      }),
    ),
    runs,
  );
});

test('every word is in a document, a title or what was left out', async () => {
  const pieces = fc.array(fc.oneof(fc.constantFrom('w', 'W'), fc.constantFrom(...LAYOUT, ...STRUCTURE, ...AXES)), {
    size: 'medium',
  });
  await fc.assert(
    fc.property(pieces, method, (chosen, how) =>
      unlessRefused(() => {
        const text = chosen.map((piece, at) => (/^w$/i.test(piece) ? ` ${piece}ord${at}x ` : piece)).join('');
        const { documents, leftOut } = splitSources([pastedSource(text)], { method: how }, []);
        const wordsIn = (some) => (some.match(/ord\d+x/g) ?? []).sort();
        expect(wordsIn(JSON.stringify([documents, leftOut]))).toEqual(wordsIn(text));
      }),
    ),
    runs,
  );
});

test('any class list is read or refused, and no name holds an address', async () => {
  await fc.assert(
    fc.property(anything, fc.option(fc.array(column), { nil: undefined }), (text, chosen) =>
      unlessRefused(() => {
        const names = studentNames(readRoster(pastedRows(text), 'list', chosen), 'list');
        for (const name of names) expect(name).not.toMatch(/^$|\w@\w|\n/);
      }),
    ),
    runs,
  );
});

test('a roster in any layout gives exactly its names', async () => {
  const student = fc.record({
    first: fc.constantFrom('Mina', 'Ana María', 'Jo', 'Mark', 'Łukasz', 'May'),
    last: fc.constantFrom('Patel', 'van Dijk', 'O’Neill-Day', 'Ng', 'Иванова'),
    id: fc.integer({ min: 1, max: 99_999_999 }),
    grade: fc.constantFrom('', 'A', 'B+', '87.5', 'Pass'),
  });
  const columns = {
    'First name': ({ first }) => first,
    Surname: ({ last }) => last,
    Student: ({ first, last }) => `"${last}, ${first}"`,
    'Full name': ({ first, last, id }) => `${first} ${last} (S${id})`,
    'Student ID': ({ id }) => id,
    Email: ({ id }) => `u${id}@example.org`,
    Grade: ({ grade }) => grade,
  };
  const header = fc
    .tuple(
      fc.constantFrom(['First name', 'Surname'], ['Student'], ['Full name']),
      fc.subarray(['Student ID', 'Email', 'Grade']),
    )
    .chain((parts) => fc.shuffledSubarray(parts.flat(), { minLength: parts.flat().length }));
  const above = fc.constantFrom('', 'Class list, spring\n\n');
  await fc.assert(
    fc.property(
      fc.array(student, { minLength: 1 }),
      header,
      fc.constantFrom(',', ';', '\t'),
      above,
      (students, heads, mark, title) => {
        const rows = [heads, ...students.map((one) => heads.map((head) => columns[head](one)))];
        const text = title + rows.map((row) => row.join(mark)).join('\r\n');
        expect(studentNames(readRoster(pastedRows(text), 'list'), 'list')).toEqual(
          students.map(({ first, last }) => `${first} ${last}`),
        );
      },
    ),
    runs,
  );
});
