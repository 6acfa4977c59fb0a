import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WEIGHTS } from '../../../src/base/vectors/weights.ts';
import { TABLES } from '../../../src/features/corpus/table-names.ts';
import { rowsOf } from '../../../src/features/corpus/tables.ts';
import { CORPUS_TABS } from '../../../src/features/corpus/tabs.ts';
import { finePercent, scoreWriter, shapeNote, unusedNote, absenceNote } from '../../../src/features/corpus/wording.ts';
import { anyText, CHAIN, explorerOf } from './examples.ts';

const TEXTS = ['the cat the cats', 'the dog', 'The dog!', 'a cat and a dog'];

describe('an explorer', () => {
  test('says what a switch changed', () => {
    const { ask } = explorerOf(['the cat', 'the dog']);
    expect(shapeNote(ask().corpusSummary)).toEqual('2 documents × 3 terms · 33.3% zeros · average cosine 0.500');
    expect(shapeNote(ask({ stopWords: true }).corpusSummary)).toEqual(
      '2 documents × 2 terms (was 3) · 50.0% zeros (was 33.3%) · average cosine 0.000 (was 0.500)',
    );
  });

  test('accounts for every axis that the switches remove or add', () => {
    const switches = { stopWords: true, stemming: true, pairs: true, leastDocuments: 2 };
    const { corpusResult, corpusSummary } = explorerOf([...TEXTS, 'big dog fox', 'big dog']).ask({
      tab: 'switches',
      ...switches,
    });
    expect(corpusResult.effects).toEqual({
      stopWords: { count: 3, examples: ['the', 'a', 'and'] },
      stemming: { count: 1, examples: ['cats\u00a0→\u00a0cat'] },
      leastDocuments: { count: 1, examples: ['fox'] },
      pairs: { count: 1, examples: ['big dog'] },
    });
    expect([corpusResult.plain.terms, corpusSummary.shape.terms]).toEqual([8, 8 - 3 - 1 - 1 + 1]);
  });

  test('names the words that add nothing, and why', () => {
    const { ask } = explorerOf(TEXTS);
    expect(unusedNote(ask({ tab: 'search', stopWords: true, query: 'the zebra dog' }).corpusResult)).toEqual(
      'In no document: “zebra”. Removed by a switch: “the”.',
    );
    const remark = (word) => absenceNote(ask({ tab: 'words', stopWords: true, word }).corpusResult);
    expect(['the', 'zebra', 'cat dog'].map(remark)).toEqual([
      '“the” is removed by a switch.',
      '“zebra” is in no document.',
      'Type one word.',
    ]);
  });

  test('keeps the cloud the very same while documents are selected and pointed at', () => {
    const { ask } = explorerOf(TEXTS);
    const [first, selected] = [ask({ tab: 'cloud' }), ask({ tab: 'cloud', selected: 1 })];
    const pointed = ask({ tab: 'cloud', selected: 1, pointed: 3 });
    expect(selected.corpusResult.neighbours[0]).toMatchObject({ index: 2, score: 1 });
    expect(pointed.corpusCloud).toBe(first.corpusCloud);
    expect(pointed.corpusResult).toBe(selected.corpusResult);
    expect(pointed.corpusPassage.opening).toEqual('a cat and a dog');
  });

  test('loses nothing when work is abandoned', () => {
    const { ask } = explorerOf(TEXTS);
    const before = ask();
    const late = (share) => {
      if (share > 0.5) throw new Error('Abandoned');
    };
    expect(() => ask({ tab: 'cloud', pairs: true }, late)).toThrow('Abandoned');
    expect(ask().corpusSummary).toBe(before.corpusSummary);
  });

  test('hands over only the opening of a long text', () => {
    const { ask } = explorerOf(['whale '.repeat(20_000), 'sea']);
    for (const tab of CORPUS_TABS)
      expect(JSON.stringify(ask({ tab, selected: 0, query: 'whale', word: 'whale' })).length).toBeLessThan(4000);
  });

  test('cuts an opening between words', () => {
    const { opening } = explorerOf(['harpooneers   \n'.repeat(200)]).ask({ selected: 0 }).corpusPassage;
    expect(opening).toMatch(/^(harpooneers ){50,}harpooneers…$/);
  });

  test('marks topics that did not converge, in the cloud and in its tables', () => {
    const marks = (texts) => {
      const { explorer, ask } = explorerOf(texts);
      const results = ask({ tab: 'cloud' });
      const heads = ['points', 'topics'].map((table) => rowsOf(table, explorer, results).next().value.join());
      return [results.corpusCloud.converged, ...heads.map((head) => head.includes('not converged'))];
    };
    expect([marks(TEXTS), marks(CHAIN)]).toEqual([
      [true, false, false],
      [false, true, true],
    ]);
  });

  test('finds a term’s heaviest cell', () => {
    const { explorer, ask } = explorerOf(['cat dog', 'dog', 'dog cat cat dog dog']);
    ask();
    expect(['Cat', 'zebra', 'cat dog'].map((text) => explorer.cellOf(text))).toEqual([
      { row: 2, column: 1, held: null, found: 'cat' },
      null,
      null,
    ]);
  });

  test('writes its tables with documents counted from 1', () => {
    const { explorer, ask } = explorerOf(TEXTS);
    expect([...rowsOf('cells', explorer, ask())].slice(0, 3)).toEqual([
      ['Document', 'Term', 'Value'],
      [1, 'the', 2],
      [1, 'cat', 1],
    ]);
    expect([...rowsOf('duplicates', explorer, ask({ tab: 'statistics' }))][1]).toEqual([3, 'Untitled', 2]);
  });

  const anyInquiry = fc.record({
    tab: fc.constantFrom(...CORPUS_TABS),
    weight: fc.constantFrom(...WEIGHTS),
    stopWords: fc.boolean(),
    stemming: fc.boolean(),
    pairs: fc.boolean(),
    leastDocuments: fc.integer({ min: 1, max: 4 }),
    row: fc.nat(9),
    column: fc.nat(20),
    query: anyText,
    word: fc.constantFrom('cat', 'the', ''),
    reach: fc.integer({ min: 1, max: 3 }),
    selected: fc.option(fc.nat(9)),
  });

  test('answers as a fresh one would, whatever was asked before, and its tables are whole', async () => {
    const texts = fc.array(anyText, { minLength: 1, maxLength: 8 });
    await fc.assert(
      fc.property(texts, fc.array(anyInquiry, { minLength: 1, maxLength: 4 }), (some, inquiries) => {
        const { explorer, ask } = explorerOf(some);
        const used = inquiries.map((options) => ask(options)).at(-1);
        const fresh = explorerOf(some).ask(inquiries.at(-1));
        expect({ ...used, corpusSummary: { ...used.corpusSummary, before: null } }).toEqual(fresh);
        for (const [table, { tab }] of Object.entries(TABLES)) {
          if (tab !== used.corpusResult.tab) continue;
          const [head, ...rows] = rowsOf(table, explorer, used);
          const whole = (row) =>
            row.length === head.length && row.every((cell) => typeof cell === 'string' || Number.isFinite(cell));
          expect(rows.filter((row) => !whole(row))).toEqual([]);
        }
      }),
    );
  });
});

test('a share near none or all is never written as none or all', () => {
  expect([0, 0.00004, 0.5, 0.9975, 0.99996, 1].map(finePercent)).toEqual([
    '0%',
    '0.0040%',
    '50.0%',
    '99.75%',
    '99.9960%',
    '100%',
  ]);
});

test('small scores keep their figures', () => {
  expect([0.000412, 0.00005].map(scoreWriter([0.000412, 0.00005]))).toEqual(['0.000412', '0.000050']);
  expect(scoreWriter([1200, 3])(1200)).toEqual('1,200');
});
