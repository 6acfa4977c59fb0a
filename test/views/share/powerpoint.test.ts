import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../../src/base/format/language.ts';
import { fitForXml } from '../../../src/base/format/xml.ts';
import { presentationOf } from '../../../src/views/share/powerpoint/presentation.ts';
import { MARKUP } from './exercises.ts';
import { readPptx } from './read-pptx.ts';
import { shapesFor } from './shapes.ts';

const slideOf = (text, texts) => ({
  kicker: text,
  heading: text,
  figure: { description: text },
  blocks: Array(texts).fill({ text }),
});
const fileOf = (text, counts) =>
  presentationOf(
    text,
    shapesFor(counts.map((texts) => slideOf(text, texts))),
    counts.map(() => [text]),
    ENGLISH,
  );

test('XML is spared controls, non-characters and half characters', () => {
  expect(fitForXml('a\u0000b\ufffec\uffffd\ud83de😀')).toBe('a b c d\ufffde😀');
});

test('any text stays text, wherever it is put', async () => {
  const anyText = fc.array(fc.oneof(fc.constantFrom(MARKUP, '</a:t>', '&amp;', '$&'), fc.string({ unit: 'binary' })));
  await fc.assert(
    fc.property(anyText, (parts) => {
      const text = `a${parts.join('').replace(/[\n\u2068\u2069]/g, '')}`;
      // The reader takes U+2028 for the end of a line.
      const plain = (read) => read.replace(/[\u2028\n]/g, ' ');
      const { heading, kicker, texts, pictures, notes } = readPptx(fileOf(text, [0, 1])).slides[1];
      for (const read of [heading, kicker, ...texts, pictures[0].description, notes])
        expect(plain(read)).toBe(plain(fitForXml(text)));
    }),
    { numRuns: 40 },
  );
});

test('every part has a type, and every placeholder is one of its layout’s', () => {
  const { slides, typed, paths } = readPptx(fileOf('Hen', [2, 0, 4]));
  expect(typed.toSorted()).toEqual(paths.filter((path) => /^\w.*\.xml$/.test(path)).sort());
  expect(slides[0].places).toEqual(['title', 'body10', 'body11', 'body12']);
  for (const { places, layout } of slides) expect(places).toEqual(layout);
});

test('the first slide says that the file holds notes', () => {
  expect(readPptx(fileOf('Hen', [0, 0])).slides.map(({ texts }) => texts)).toEqual([
    [expect.stringContaining('speaker notes')],
    [],
  ]);
});
