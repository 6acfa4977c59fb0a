import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { IndexedText } from '../../../src/base/text/indexed-text.ts';
import { wordsOf } from '../../../src/base/text/words.ts';

const anyText = fc
  .array(fc.constantFrom('data', 'Data', 'DATA', 'Straße', 'l’eau', '図書館', 'c++', ' ', ', ', '\n'), {
    maxLength: 30,
  })
  .map((pieces) => pieces.join(''));

test('an indexed text has the words of the text, and finds each in all its places', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      const [words, indexed] = [wordsOf(text), new IndexedText(text)];
      expect(Array.from({ length: indexed.length }, (_, at) => indexed.word(at))).toEqual(words);
      expect(indexed.keys(2)).toEqual(words.slice(0, 2).map(({ key }) => key));
      for (const { key } of words)
        expect(indexed.placesOf((other) => other === key)).toEqual(
          words.flatMap((word, at) => (word.key === key ? at : [])),
        );
    }),
  );
});
