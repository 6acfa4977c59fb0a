import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { axisOf } from '../../../src/base/text/axis.ts';
import { tally } from '../../../src/base/text/count.ts';
import { excerpt, mark } from '../../../src/base/text/marked.ts';
import { markUp } from '../../../src/engine/counting/mark-up.ts';

const counts = (text, ...words) => tally(text, words.map(axisOf)).counts;
const highlighted = (text, axis) => tally(text, [axis]).hits.map(({ start, end }) => text.slice(start, end));

describe('counting', () => {
  test.each([
    ['TEA, Tea and tea.', 'tea', 3],
    ['teapot, teas, steam', 'tea', 0],
    ["tea's, tea’s, ‘tea’, 'tea'", 'tea', 2],
    ['tea-time, tea_cup, tea/coffee, tea²', 'tea', 4],
    ['t\u00adea and te\u200ba', 'tea', 2],
    ['THÉ, the\u0301, the', 'thé', 2],
    ['ﬂour and Flour', 'flour', 2],
    ['Чай, ЧАЙ, чайник', 'чай', 2],
    ['ΟΔΟΣ, οδος', 'οδος', 2],
    ['STRASSE, Straße', 'straße', 2],
    ['पानी और पानी, पानीपत', 'पानी', 2],
    ['ماء، ماء والماء', 'ماء', 2],
    ['お茶と紅茶と茶碗', '茶', 3],
    ['ﾃﾞｰﾀとデータ', 'データ', 2],
    ['น้ำและแม่น้ำ', 'น้ำ', 2],
    ['我喜欢tea和tea', 'tea', 2],
    ['green tea, green. Tea, tea green', 'green tea', 2],
    ['anything', '', 0],
  ])('%s has %s %i times', (text, word, count) => {
    expect(counts(text, word)).toEqual([count]);
  });

  test('a group counts each of its words, and a place once', () => {
    expect(
      highlighted('A car, an automobile, a sports car.', {
        words: ['car', 'automobile', 'sports car'],
        inflections: false,
      }),
    ).toEqual(['car', 'automobile', 'sports car']);
  });

  test('inflections are taken in only when asked for', () => {
    const text = 'Cities grow; a city’s citizen loves the city.';
    expect(highlighted(text, axisOf('city'))).toEqual(['city']);
    expect(highlighted(text, { words: ['city'], inflections: true })).toEqual(['Cities', 'city’s', 'city']);
  });

  test('highlights are the original characters, and agree with the counts', async () => {
    const bits = [
      'tea',
      'TEA',
      't\u00adea',
      'thé',
      'the\u0301',
      '茶',
      'ﬁ',
      "'",
      '’',
      '-',
      ' ',
      '\n',
      '\u200b',
      '\u0301',
      '😀',
      '\ud83d',
      'İ',
      'ß',
    ];
    const anyText = fc
      .array(fc.oneof(fc.constantFrom(...bits), fc.string({ unit: 'binary', maxLength: 2 })), {
        maxLength: 40,
        size: 'max',
      })
      .map((parts) => parts.join(''));
    const axes = ['tea', 'thé', '茶'].map(axisOf);
    await fc.assert(
      fc.property(anyText, anyText, (title, text) => {
        const reading = markUp({ title, text }, axes);
        expect(reading.text.map((piece) => piece.text).join('')).toBe(text);
        expect(reading.title.map((piece) => piece.text).join('')).toBe(title);
        expect(axes.map((_, axis) => reading.text.filter((piece) => piece.axis === axis).length)).toEqual(
          reading.counts,
        );
      }),
      { numRuns: 1500 },
    );
  });
});

test('near misses are each explained once', () => {
  const { misses, counts } = markUp(
    { title: 'The Garden', text: 'Gardens, a rooftopgarden, the garden’s wall, gardens, a gärden, one garden.' },
    [axisOf('garden')],
  );
  expect(counts).toEqual([1]);
  expect(misses).toEqual([
    '“Garden” does not count: it is in the title.',
    '“Gardens” does not count: it is another form of “garden”.',
    '“rooftopgarden” does not count: “garden” is only part of it.',
    '“garden’s” does not count: the apostrophe makes it another word than “garden”.',
    '“gärden” does not count: its accents differ from those of “garden”.',
  ]);
});

test('an excerpt of a long text keeps every highlighted word', () => {
  const text = `${'padding words here '.repeat(60)}tea `.repeat(5);
  const pieces = excerpt(mark(text, tally(text, [axisOf('tea')]).hits), 300);
  expect(pieces.filter((piece) => piece.axis === 0)).toHaveLength(5);
  expect(pieces.map((piece) => piece.text).join('').length).toBeLessThanOrEqual(302);
});
