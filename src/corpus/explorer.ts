import { quoted, shortened } from '../phrases.ts';
import { keysOf } from '../text/words.ts';
import { rank } from '../vectors/ranking.ts';
import { Analysis } from './analysis.ts';
import { byFrequency, type Corpus, type CorpusDocument, frequenciesOf, wordCount } from './corpus.ts';
import { countTerms, termOf } from './counts.ts';
import { type Entry, type Findings, type Passage, type Scene, type SceneOf, STRETCH } from './findings.ts';
import { agree, type Inquiry, preprocessingOf } from './inquiry.ts';
import { matrixWindow, topTerms, weighCounts } from './matrix.ts';
import { during, type Progress } from './progress.ts';
import { placeQuery } from './query.ts';
import { type Match, nearestDocuments, search } from './search.ts';
import { effectsOf, shapeOf } from './shape.ts';
import { type Statistics, statisticsOf } from './statistics.ts';
import { wordNeighbours } from './word-neighbours.ts';

const TOP = 10;
const MOST_DUPLICATES = 5;

const flowing = (text: string, most: number) => shortened(text.slice(0, 4 * most).replace(/\s+/g, ' '), most);

/** Answers inquiries about one corpus, keeping whatever the next may need. */
export class Explorer {
  readonly documents: readonly CorpusDocument[];
  readonly #corpus: Corpus;
  readonly #stopWords: ReadonlySet<string>;
  #statistics?: Statistics;
  #last?: { inquiry: Inquiry; analysis: Analysis; scene: Scene };

  constructor(documents: readonly CorpusDocument[], corpus: Corpus, stopWords: ReadonlySet<string>) {
    this.documents = documents;
    this.#corpus = corpus;
    this.#stopWords = stopWords;
  }

  /** Of the last inquiry answered. */
  get analysis(): Analysis {
    return this.#last!.analysis;
  }

  statistics(): Statistics {
    return (this.#statistics ??= statisticsOf(this.#corpus));
  }

  /** The commonest words that are no stop words: something to ask about before anything is typed. */
  keywords(top: number): string[] {
    const words = Array.from(byFrequency(frequenciesOf(this.#corpus)), (type) => this.#corpus.types[type]!);
    return words.filter((word) => !this.#stopWords.has(word) && /\p{L}/u.test(word)).slice(0, top);
  }

  entry(index: number): Entry {
    const { title, text } = this.documents[index]!;
    return { index, label: flowing(title || text, 70) };
  }

  /** A term's heaviest cell, since most of its column is blank. Null if the text is no term. */
  cellOf(text: string): Pick<Inquiry, 'row' | 'column'> | null {
    const [key, next, ...more] = keysOf(text);
    const column = key === undefined || more.length > 0 ? -1 : termOf(this.analysis.matrix.counts, key, next);
    if (column < 0) return null;
    const { starts, columns, values } = this.analysis.index().postings;
    const [heaviest] = rank(values.subarray(starts[column], starts[column + 1]), 'highest', 1);
    return { row: columns[starts[column]! + heaviest!.index]!, column };
  }

  /** If `progress` throws, everything stays as it was. */
  answer(inquiry: Inquiry, progress: Progress): Findings {
    const analysis = this.#analysisFor(inquiry, during(progress, 0, 0.4));
    const last = this.#last;
    const onlyPointing = last && agree({ ...last.inquiry, pointed: inquiry.pointed }, inquiry);
    const scene = onlyPointing ? last.scene : this.#scene(inquiry, analysis, during(progress, 0.4, 1));
    const corpusCloud = inquiry.outlook === 'cloud' ? analysis.cloud(during(progress, 0.4, 1)) : null;
    progress(1);
    this.#last = { inquiry, analysis, scene };
    const corpusPassage = this.#passage(this.#known(inquiry.pointed ?? inquiry.selected));
    return { corpusTreatment: analysis.treatment, corpusScene: scene, corpusCloud, corpusPassage };
  }

  #known(index: number | null): number | null {
    return index !== null && index < this.documents.length ? index : null;
  }

  #analysisFor(inquiry: Inquiry, progress: Progress): Analysis {
    const last = this.#last?.analysis;
    const switches = preprocessingOf(inquiry);
    const sameTerms = last && agree(preprocessingOf(last.treatment), switches);
    if (sameTerms && last.treatment.weight === inquiry.weight) return last;
    last?.shed();
    const counts = sameTerms
      ? last.matrix.counts
      : countTerms(this.#corpus, { ...switches, stopWords: switches.stopWords ? this.#stopWords : null }, progress);
    return new Analysis(weighCounts(counts, inquiry.weight), switches, last?.treatment.shape ?? null);
  }

  #passage(index: number | null): Passage | null {
    if (index === null) return null;
    const { title, text } = this.documents[index]!;
    return {
      index,
      title: flowing(title, 120),
      opening: flowing(text, 700),
      words: wordCount(this.#corpus, index),
      terms: topTerms(this.analysis.matrix, index, TOP),
    };
  }

  #scene(inquiry: Inquiry, analysis: Analysis, progress: Progress): Scene {
    const { outlook, query } = inquiry;
    const { matrix } = analysis;
    const hits = (matches: Match[]) => matches.map((match) => ({ ...match, ...this.entry(match.index) }));
    switch (outlook) {
      case 'matrix': {
        const window = matrixWindow(
          matrix,
          { from: Math.min(inquiry.row, matrix.rows.height - 1), count: STRETCH.rows },
          { from: Math.min(inquiry.column, matrix.rows.width - 1), count: STRETCH.columns },
        );
        const rows = window.cells.map((_, offset) => ({
          ...this.entry(window.row + offset),
          terms: topTerms(matrix, window.row + offset, 3).map(({ term }) => term),
        }));
        return { outlook, window, rows };
      }
      case 'search': {
        const { distance, dot, cosine, ...words } = search(analysis.index(), query, TOP);
        return { outlook, query, ...words, distance: hits(distance), dot: hits(dot), cosine: hits(cosine) };
      }
      case 'switches': {
        const plain = shapeOf(weighCounts(countTerms(this.#corpus, undefined, progress), matrix.weight));
        return { outlook, plain, effects: effectsOf(matrix.counts) };
      }
      case 'cloud': {
        const selected = this.#known(inquiry.selected);
        const near = selected === null ? [] : nearestDocuments(analysis.index(), selected, TOP);
        return { outlook, selected, neighbours: hits(near.filter(({ score }) => score > 0)) };
      }
      case 'words':
        return wordScene(inquiry, analysis, progress);
      case 'statistics': {
        const { duplicates, ...statistics } = this.statistics();
        return {
          outlook,
          ...statistics,
          copies: duplicates.reduce((sum, group) => sum + group.length - 1, 0),
          duplicates: duplicates
            .toSorted((a, b) => b.length - a.length)
            .slice(0, MOST_DUPLICATES)
            .map((group) => ({ ...this.entry(group[0]!), size: group.length })),
        };
      }
    }
  }
}

function wordScene({ word, reach }: Inquiry, analysis: Analysis, progress: Progress): SceneOf<'words'> {
  const neighbours = wordNeighbours(analysis.coOccurrence(reach, progress), word, TOP);
  const shown = quoted(shortened(word.trim(), 40));
  const remark = neighbours
    ? ''
    : keysOf(word).length !== 1
      ? 'Type one word.'
      : placeQuery(analysis.matrix, word).dropped.length > 0
        ? `${shown} is removed by a switch.`
        : `${shown} is in no document.`;
  return { outlook: 'words', word, reach, neighbours, remark };
}
