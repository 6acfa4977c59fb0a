import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBetween, patched, sharingWith } from '../../src/base/changes.ts';
import { FLOOR } from '../samples.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null, undefined),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a patch turns any value into any other, and changes neither', async () => {
  await fc.assert(
    fc.property(value, value, (before, after) => {
      const held = structuredClone(before);
      expect(patched(held, structuredClone(patchBetween(before, after)))).toStrictEqual(after);
      expect(held).toStrictEqual(before);
    }),
    { numRuns: 2000 },
  );
});

test('an edit to one text carries no other, and the rest stay the very same', () => {
  const edited = { ...FLOOR, documents: FLOOR.documents.with(1, { ...FLOOR.documents[1], text: 'New' }) };
  const patch = patchBetween(FLOOR, edited);
  expect(JSON.stringify(patch).length).toBeLessThan(100);
  const shared = sharingWith(FLOOR, structuredClone(patched(FLOOR, patch)));
  expect(shared.documents.map((each, at) => each === FLOOR.documents[at])).toEqual([
    true,
    false,
    true,
    true,
    true,
    true,
  ]);
});
