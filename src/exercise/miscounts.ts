import { listed, quoted } from '../phrases.ts';
import { type Axis, axisName } from '../text/axis.ts';
import { type Hit, tally } from '../text/count.ts';
import { nearMisses } from '../text/near-misses.ts';
import type { Document } from './exercise.ts';

export interface Miscount {
  counts: number[];
  /** Completes "They probably …". */
  cause: string;
}

/** A mistaken rule, as the words that it wrongly adds or drops. */
interface Slip {
  cause: string;
  sign: 1 | -1;
  hits: Hit[];
}

function slipsOf({ title, text }: Document, axes: readonly Axis[], hits: Hit[]): Slip[] {
  const misses = nearMisses(title, text, axes, hits);
  const lookalikes = Map.groupBy(
    misses.filter((miss) => !miss.inTitle),
    (miss) => miss.word.toLowerCase(),
  );
  const capitals = hits.filter(({ start, end }) => /\p{Lu}/u.test(text.slice(start, end)));
  const punctuated = hits.filter(({ start, end }) => /\p{P}/u.test(`${text[start - 1] ?? ''}${text[end] ?? ''}`));
  const missed = (all: Hit[], one: string, every: string): Slip[] => [
    ...(all.length > 1 ? [{ cause: `missed ${every}`, sign: -1 as const, hits: all }] : []),
    ...all.map((hit) => ({
      cause: `missed ${quoted(text.slice(hit.start, hit.end))} ${one}`,
      sign: -1 as const,
      hits: [hit],
    })),
  ];
  const slips: Slip[] = [
    { cause: 'counted the title', sign: 1, hits: misses.filter((miss) => miss.inTitle) },
    ...[...lookalikes].map(([word, found]): Slip => ({ cause: `counted ${quoted(word)}`, sign: 1, hits: found })),
    ...missed(capitals, 'with a capital', 'the words with capitals'),
    ...missed(punctuated, 'beside punctuation', 'the words beside punctuation'),
  ];
  return slips.filter((slip) => slip.hits.length > 0);
}

function recount(counts: readonly number[], { sign, hits }: Slip): number[] {
  return counts.map((count, axis) => count + sign * hits.filter((hit) => hit.axis === axis).length);
}

function swaps(counts: readonly number[], axes: readonly Axis[]): Miscount[] {
  return axes.flatMap((first, a) =>
    axes.slice(0, a).map((second, b) => ({
      counts: counts.with(a, counts[b]!).with(b, counts[a]!),
      cause: `swapped ${quoted(axisName(second))} and ${quoted(axisName(first))}`,
    })),
  );
}

const same = (a: readonly number[], b: readonly number[]) => a.join() === b.join();

/** What each usual mistake would give, likeliest first, with the causes of one result joined. */
export function miscountsOf(document: Document, axes: readonly Axis[]): Miscount[] {
  const { counts, hits } = tally(document.text, axes);
  const all = [
    ...slipsOf(document, axes, hits).map((slip) => ({ counts: recount(counts, slip), cause: slip.cause })),
    ...swaps(counts, axes),
  ].filter((miscount) => !same(miscount.counts, counts));
  return [...Map.groupBy(all, (miscount) => miscount.counts.join()).values()].map((alike) => ({
    counts: alike[0]!.counts,
    cause: [...new Set(alike.map((miscount) => miscount.cause))].slice(0, 2).join(', or '),
  }));
}

/** A sentence on a team's count: that it is right, why it is wrong, or at least where. */
export function verdictOn(
  claim: readonly number[],
  document: Document,
  axes: readonly Axis[],
): { right: boolean; text: string } {
  const { counts, hits } = tally(document.text, axes);
  if (same(claim, counts)) return { right: true, text: 'Counted correctly.' };

  const slips = slipsOf(document, axes, hits).slice(0, 40);
  const twoSlips = () =>
    slips.flatMap((first, at) =>
      slips
        .slice(at + 1)
        .filter((second) => !second.hits.some((hit) => first.hits.includes(hit)) && first.cause !== second.cause)
        .map((second) => ({
          counts: recount(recount(counts, first), second),
          cause: `${first.cause} and ${second.cause}`,
        })),
    );
  const fits = (miscount: Miscount) => same(miscount.counts, claim);
  const found = miscountsOf(document, axes).find(fits) ?? twoSlips().find(fits);
  if (found) return { right: false, text: `Probably ${found.cause}.` };

  const gaps = axes.flatMap((axis, at) => {
    const gap = (claim[at] ?? 0) - counts[at]!;
    return gap === 0 ? [] : `${Math.abs(gap)} too ${gap > 0 ? 'many' : 'few'} of ${quoted(axisName(axis))}`;
  });
  return { right: false, text: `Counted ${listed(gaps)}.` };
}
