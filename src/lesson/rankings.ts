import type { Measure } from '../exercise/exercise.ts';
import { formatGap, formatLength } from '../floor/lengths.ts';
import { fixed, listed, percent } from '../phrases.ts';
import { type Answer, changesWinner, type Ranked, ranking, winners } from '../rounds/answer.ts';
import type { Item } from '../rounds/space.ts';
import { chordOf, degreesOf } from '../vectors/measures.ts';
import type { Stage } from './lesson.ts';
import { FINE_MARGIN, marginOf, tapeReading } from './positions.ts';

/** A ranking as it is shown. */
export interface RankingTable {
  heading: string;
  columns: string[];
  rows: { item: number; rank: number; label: string; title: string; cells: string[] }[];
}

export const MEASURE_NAMES: Record<Measure, string> = {
  distance: 'Distance',
  dot: 'Dot product',
  cosine: 'Cosine',
  jaccard: 'Jaccard',
};

type Column = [heading: string, cell: (place: Ranked) => string];

/** The score alone, the score with what must stand beside it, or everything. */
export type Detail = 'score' | 'brief' | 'full';

function columnsOf(stage: Stage, answer: Answer, detail: Detail): Column[] {
  const { measure, form, space, plan } = stage;
  const score: Column = [
    MEASURE_NAMES[measure],
    (place) => fixed(place[measure], measure === 'distance' && space.queryAs === 'spot' ? 2 : 3),
  ];
  if (detail === 'score') return [score];
  const { column } = space;
  const own: Column[] = column ? [[column.heading, (place) => column.cell(place.item, answer.text)]] : [];
  const angle: Column = ['Angle', (place) => `${fixed(degreesOf(place.cosine), 0)}°`];
  const chord: Column = ['Distance', (place) => fixed(chordOf(place.cosine), 2)];
  const tape: Column = [
    'Tape',
    (place) => {
      const metres = tapeReading(stage, answer, place.item);
      return metres === null ? '–' : formatLength(metres, plan.room.units);
    },
  ];
  const measurable = answer.matches.some((match) => tapeReading(stage, answer, match.item) !== null);
  // A floor that is only a shadow of the space can mislead, so its distance always stands beside the true score.
  const shadow = space.projection.kept !== undefined;
  const taped = measurable && (shadow || (detail === 'full' && measure === 'distance'));
  return [
    score,
    ...own,
    ...(measure === 'cosine' && detail === 'full' && !shadow && !column ? [angle] : []),
    ...(form === 'unit' && detail === 'full' && !shadow ? [chord] : []),
    ...(taped ? [tape] : []),
  ];
}

export function rankingTable(stage: Stage, answer: Answer, detail: Detail = 'full'): RankingTable {
  const columns = columnsOf(stage, answer, detail);
  return {
    heading: stage.name,
    columns: columns.map(([heading]) => heading),
    rows: ranking(answer, stage.measure).map((place) => ({
      item: place.item.number,
      rank: place.rank,
      label: place.item.label,
      title: place.item.title,
      cells: columns.map(([, cell]) => cell(place)),
    })),
  };
}

export const namesOf = (items: readonly Item[]) =>
  listed(
    items.map((item) => item.label),
    4,
  );

/** Who wins, with ties and exact matches called out. */
export function outcomeOf(stage: Stage, answer: Answer): string {
  const ranked = ranking(answer, stage.measure);
  const [best] = ranked;
  if (!best) return answer.matches.length === 0 && answer.remark ? answer.remark : 'There is nothing to rank.';
  const first = winners(ranked);
  const who = namesOf(first);
  if (stage.measure !== 'distance' && best[stage.measure] === 0 && first.length === ranked.length)
    return 'Nothing matches: every score is 0.';
  const exact =
    stage.measure === 'distance' ? best.distance === 0 : stage.measure !== 'dot' && best[stage.measure] === 1;
  if (first.length > 1) return exact ? `${who} tie, as exact matches.` : `${who} tie for first.`;
  const evidence = stage.space.evidence?.(best.item, answer.text);
  return `${who} is ${exact ? 'an exact match' : 'nearest'}${evidence ? `: ${evidence}` : ''}.`;
}

/** A sentence when the winner is another than in the stage before. */
export function changeOf(before: Stage, earlier: Answer, after: Stage, answer: Answer): string | undefined {
  const [old, now] = [ranking(earlier, before.measure), ranking(answer, after.measure)];
  return changesWinner(old, now)
    ? `The winner changes from ${namesOf(winners(old))} to ${namesOf(winners(now))}.`
    : undefined;
}

export function marginNote(stage: Stage, answer: Answer): string | undefined {
  const margin = stage.space.projection.kept === undefined ? marginOf(stage, answer) : null;
  if (!margin || margin >= FINE_MARGIN) return undefined;
  return `${stage.name}: won by only ${formatGap(margin, stage.plan.room.units)}, too fine for a tape. Let the numbers decide.`;
}

export function lossNote({ space }: Stage): string | undefined {
  const { kept, axes } = space.projection;
  if (kept === undefined) return undefined;
  const lost = percent(1 - Math.round(kept * 100) / 100);
  if (lost === '0%') return undefined;
  // The scores may themselves be taken on the floor's few axes, and then the tape agrees with them.
  return space.dimensions.length > axes.length
    ? `The floor keeps ${percent(kept)} of this space and loses ${lost}, so trust the scores over the tape.`
    : `These axes keep ${percent(kept)} of what the texts hold, and lose ${lost}.`;
}

/** Says why somebody is missing from a ranking. */
export function originNote({ matches }: Answer, ranked: readonly Ranked[]): string | undefined {
  const missing = matches
    .filter((match) => !ranked.some((place) => place.item === match.item))
    .map((match) => match.item);
  return missing.length > 0 ? `${namesOf(missing)}: at the origin, with no direction to rank by.` : undefined;
}
