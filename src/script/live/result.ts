import { formatLength } from '../../base/format/lengths.ts';
import { message } from '../../base/format/phrase.ts';
import { shortened } from '../../base/format/strings.ts';
import { chordOf } from '../../base/vectors/measures.ts';
import { comparableTo, type Lesson, type Stage } from '../../engine/lesson.ts';
import { type Match, type QueryResult, ranking, runQuery, winners } from '../../engine/query.ts';
import type { Item } from '../../engine/space.ts';
import type { Answers } from '../../model/session/schema.ts';
import type { Classroom, Moment } from '../classroom.ts';
import { matchCalculation } from '../parts/calculations.ts';
import { anglesOf, likenessOf, rulerOf, screenFigure } from '../parts/flat-figures.ts';
import { closeUp, floorFigure, focusOn, plainMarkers, plotOf, queryLayer } from '../parts/plots.ts';
import { changeOf, type ColumnName, originNote, outcomeOf, rankingTable } from '../parts/rankings.ts';
import { coordinatesIn, queryHeading } from '../parts/spots.ts';
import { CROWD, type Plot } from '../plot.ts';
import {
  aside,
  blocksFigure,
  callout,
  credit,
  type Figure,
  others,
  type RankingTable,
  type Slide,
  type SlideBlock,
  table,
} from '../slide.ts';
import { rowOf } from '../table.ts';

/** How far the class has got. */
export type Known = Pick<Moment, 'stage' | 'placed' | 'knows'>;

const MOST_PLACES = 6;
const NEAREST_OF_A_CROWD = 12;

/** The result as if only the items revealed so far existed. */
export function runAmong({ stage, placed }: Known, text: string): QueryResult {
  const result = runQuery(stage.space, text);
  const isShown = ({ item }: Match) => placed.length === stage.space.items.length || placed.includes(item);
  return { ...result, matches: result.matches.filter(isShown) };
}

export function tapeReadings({ answers }: Pick<Classroom, 'answers'>, stage: Stage, query: string) {
  return answers.tapes.filter((tape) => tape.stage === stage.id && tape.query === query);
}

/** The plot, with the exact figure that stands in if no camera shows its winner nearest. */
export function resultFigure(
  stage: Stage,
  result: QueryResult,
  plot: Plot,
  knows: Known['knows'] = () => true,
): Figure {
  const ranked = ranking(result, stage.measure);
  const query = queryHeading(result.text);
  const byChord = () => ranked.map((place) => ({ ...place, distance: chordOf(place.cosine) }));
  if (stage.form === 'raw') return { kind: 'plot', plot, standIn: rulerOf(query, ranked) };
  return { kind: 'plot', plot, standIn: knows('angle') ? anglesOf(query, ranked) : rulerOf(query, byChord()) };
}

/** The item that is itself the query, and so is left out of its ranking. */
export function queryItem({ space }: Stage, { among, vector }: QueryResult): Item | undefined {
  return space.items.find((item) => among?.includes(item.number) === false && `${item.vector}` === `${vector}`);
}

/** How the stage before ranked the query, unless the script brings that query in only now. */
export function earlierResult(stage: Stage, text: string): QueryResult | undefined {
  const before = comparableTo(stage);
  const asks = ({ asked }: Stage) => asked.some((query) => query.text === text);
  return before && before.asked.length > 0 && (asks(before) || !asks(stage)) ? runQuery(before.space, text) : undefined;
}

/** The picture of a ranking: the floor where that is true, and otherwise a figure made for it. */
export function rankingFigure(
  { stage, placed, knows }: Known,
  result: QueryResult,
  selected?: Item,
  measured = true,
): Figure {
  const ranked = ranking(result, stage.measure);
  if (!stage.plotted) return screenFigure(stage, result, ranked);
  // An item that is not in the running would seem to have been passed over.
  const running = placed.filter(
    (item) => result.among?.includes(item.number) !== false || item === queryItem(stage, result),
  );
  // A crowd would bury the query and its winner, so only the nearest stay.
  const nearest = new Set([
    selected,
    queryItem(stage, result),
    ...ranked.slice(0, NEAREST_OF_A_CROWD).map(({ item }) => item),
  ]);
  const thins = measured && ranked.length > CROWD;
  const shown = running.filter((item) => !thins || nearest.has(item));
  const markers = focusOn(plainMarkers(stage, shown), selected ? [selected] : []);
  const layer = queryLayer(stage, result, measured ? (selected ? [selected] : winners(ranked)) : [], '');
  return resultFigure(stage, result, closeUp(plotOf(stage, { markers, noTwine: stage.form === 'raw' }, layer)), knows);
}

/** Until the class has met cosine, the sphere is ranked by what a tape shows. */
function columnsFor({ stage, knows }: Known, narrow: boolean): ColumnName[] {
  const near: ColumnName = stage.room.noFloor ? 'chord' : 'tape';
  if (stage.form === 'unit' && !knows('cosine')) return [near];
  if (narrow) return ['score'];
  return stage.space.column ? ['score', 'own'] : ['score', 'tape'];
}

function withReadings(table: RankingTable, readings: Answers['tapes'], { room }: Stage): RankingTable {
  const read = (item: number) => formatLength(readings.find((reading) => reading.item === item)?.metres, room);
  const rows = table.rows.map((row) => ({ ...row, cells: [...row.cells, read(row.item)] }));
  return {
    ...table,
    columns: [...table.columns, { id: 'read', heading: message('ranking.your-tape') }],
    // A reading is shown however far down its item is.
    rows: rows.filter((row, at) => at < 3 || readings.some(({ item }) => item === row.item)),
  };
}

function rankingsOf(classroom: Classroom, known: Known, result: QueryResult, earlier?: QueryResult): RankingTable[] {
  const { stage } = known;
  const before = comparableTo(stage);
  const readings = stage.walked ? tapeReadings(classroom, stage, result.text) : [];
  const heading = stage.previous ? stage.name : '';
  if (readings.length > 0)
    return [withReadings({ ...rankingTable(stage, result, ['tape']), heading }, readings, stage)];
  // Two rankings side by side have room for a badge, and no more.
  const compares =
    before &&
    earlier?.matches.length &&
    result.matches.every(({ item }) => item.kind === 'document') &&
    !stage.space.column;
  if (!compares) return [{ ...rankingTable(stage, result, columnsFor(known, false)), heading: '' }];
  return [
    {
      ...rankingTable(before, earlier, known.knows('cosine') || !before.walked ? ['score'] : ['tape']),
      heading: message('ranking.before'),
    },
    { ...rankingTable(stage, result, columnsFor(known, true)), heading: message('ranking.now') },
  ];
}

/** The ranking for a query, beside that of the stage before, with the arithmetic for one item if asked. */
export function resultSlide(classroom: Classroom, known: Known, text: string, selected?: number | null): Slide {
  const { stage, placed } = known;
  const result = runAmong(known, text);
  const before = comparableTo(stage);
  const earlier = earlierResult(stage, text);
  const item = result.matches.find((match) => match.item.number === selected)?.item;
  const ranked = ranking(result, stage.measure);

  const most = item ? 3 : MOST_PLACES;
  const tables = rankingsOf(classroom, known, result, earlier).map((each) => ({
    ...each,
    rows: each.rows.slice(0, most),
  }));
  const change = before && earlier && changeOf(before, earlier, stage, result);
  const outcome =
    placed.length === 0 && !result.remark ? message('ranking.nobody-yet') : (change ?? outcomeOf(stage, result));
  const figure = rankingFigure(known, result, item);
  const isRankedInFigure = figure.kind === 'blocks' && figure.blocks[0]?.kind === 'bars';
  const words = ranked.some(({ item }) => item.unplayed) && stage.space.vocabulary?.();
  const remark = result.remark ?? originNote(result, ranked);
  const rest: SlideBlock[] = [
    ...(isRankedInFigure
      ? []
      : [{ kind: 'rankings', tables, ...others(ranked.length - tables.at(-1)!.rows.length) } as const]),
    ...(item
      ? [{ kind: 'calculation', calculation: matchCalculation(stage, result, item) } as const]
      : credit(remark && shortened(remark, 130))),
    ...aside(words !== false && words !== undefined && message('ranking.vocabulary', { count: words })),
  ];
  return {
    heading: queryHeading(text),
    figure: ranked.length > 0 || stage.plotted ? figure : undefined,
    blocks: [...callout(outcome, change ? 'warn' : 'plain'), ...(ranked.length > 0 ? rest : [])],
  };
}

/** The whole floor, or for a stage that has none, how alike its items are. */
export function overviewFigure(stage: Stage): Figure {
  return stage.plotted ? floorFigure(stage, { noTwine: false }) : blocksFigure(likenessOf(stage));
}

export function overviewSlide({ exercise }: Lesson, stage: Stage): Slide {
  const rows = stage.space.items.map((item) =>
    rowOf(item, item.title || item.label, coordinatesIn(stage, item.vector) ?? ''),
  );
  return {
    heading: exercise.title || message('overview.heading'),
    figure: overviewFigure(stage),
    blocks: [table([], rows, 12)],
  };
}
