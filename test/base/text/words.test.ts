import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold } from '../../../src/base/text/characters.ts';
import { keysOf, scanWords, wordsOf } from '../../../src/base/text/words.ts';

test.each([
  ['', []],
  [' .,— ', []],
  ['Data, DATA; data!', ['data', 'data', 'data']],
  ['data-driven snake_case 3.14', ['data', 'driven', 'snake', 'case', '3', '14']],
  ["library's library’s libraries' 'quoted'", ["library's", "library's", 'libraries', 'quoted']],
  ["rock''n", ['rock', 'n']],
  ['caf\u00e9 cafe\u0301 cafe', ['café', 'café', 'cafe']],
  ['\ufb01le li\u00adbrary da\u200bta\u200b', ['file', 'library', 'data']],
  ['Straße İstanbul ΟΔΟΣ', ['straße', 'istanbul', 'οδος']],
  ['a😀b 𝐀𝐁 x²', ['a', 'b', 'ab', 'x']],
  ['data图书data', ['data', '图书', 'data']],
  ['L’arbre qu’il n’aime jusqu’en été', ['l', 'arbre', 'qu', 'il', 'n', 'aime', 'jusqu', 'en', 'été']],
  ["dell'uomo un'idea c'è L'ÎLE", ['dell', 'uomo', 'un', 'idea', 'c', 'è', 'l', 'île']],
  ["o'clock ma'am all's c'mon O'Hara aujourd’hui", ["o'clock", "ma'am", "all's", "c'mon", "o'hara", "aujourd'hui"]],
  ['C++, c#. (F♯) C++17 C', ['c++', 'c#', 'f#', 'c++', '17', 'c']],
  ['a+b a++b 2++ item# page#top #tag x+++', ['a', 'b', 'a', 'b', '2', 'item', 'page', 'top', 'tag', 'x']],
  ['مَدْرَسَة مدرســـة ــــ שָׁלוֹם', ['مدرسة', 'مدرسة', 'שלום']],
  ['Ilık AĞIR Idea', ['ılık', 'ağır', 'idea']],
  ['lone\ud800surrogate', ['lone', 'surrogate']],
])('the words of %j', (text, keys) => {
  expect(keysOf(text)).toEqual(keys);
});

test('a word knows its place in the original text', () => {
  expect(wordsOf('“Li\u00adbrary” 😀 ok')).toEqual([
    { start: 1, end: 9, key: 'library' },
    { start: 14, end: 16, key: 'ok' },
  ]);
});

const spaced = fc.string({ unit: fc.constantFrom(..."aaBz09 .-_'’—éЖß\u0301😀𝐀"), maxLength: 60, size: 'max' });

test('the scanner finds what the rule, as a regular expression, finds', async () => {
  const rule = /[\p{L}\p{Nd}](?:[\p{L}\p{Nd}\p{M}]|['’][\p{L}\p{Nd}])*/gu;
  await fc.assert(
    fc.property(spaced, (text) => {
      expect(keysOf(text)).toEqual((text.match(rule) ?? []).map(fold));
    }),
    { numRuns: 1000 },
  );
});

test('decomposing, or adding soft hyphens, changes no word', async () => {
  await fc.assert(
    fc.property(spaced, (text) => {
      expect(keysOf(text.normalize('NFD'))).toEqual(keysOf(text));
      expect(keysOf([...text].join('\u00ad'))).toEqual(keysOf(text));
    }),
  );
});

test('words that are packed alike are the same word', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'aA0z'), maxLength: 4 });
  await fc.assert(
    fc.property(fc.array(word, { minLength: 30 }), fc.nat(9), (words, padding) => {
      const text = words.map((each) => `${each}${'0'.repeat(padding)} `).join('');
      const keyOfPacking = new Map();
      scanWords(text, (start, end, high, low) => {
        const key = fold(text.slice(start, end));
        expect(low === 0).toBe(key.length > 10);
        if (low !== 0) expect(keyOfPacking.get(`${high} ${low}`) ?? key).toBe(key);
        keyOfPacking.set(`${high} ${low}`, key);
      });
    }),
  );
});
