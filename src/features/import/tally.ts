import { message } from '../../base/format/phrase.ts';
import { MOST_STUDENTS } from '../../model/student/limits.ts';

const FRACTIONS: Record<string, number> = { '½': 1 / 2, '⅓': 1 / 3, '⅔': 2 / 3, '¼': 1 / 4, '¾': 3 / 4 };
const AMOUNT = /(\d+)\s*\/\s*(\d+)|(\d+(?:[.,]\d+)?)\s*%|[½⅓⅔¼¾]|\d+/gu;

function amountsIn(text: string) {
  return [...text.matchAll(AMOUNT)].map(([whole, above, below, percent]) => {
    if (above) return { isShare: true, value: Number(above) / Number(below) };
    if (percent) return { isShare: true, value: Number(percent.replace(',', '.')) / 100 };
    return { isShare: whole in FRACTIONS, value: FRACTIONS[whole] ?? Number(whole) };
  });
}

/**
 * The hands for each choice, from numbers or shares in the choices' order, or from lines that each begin with a choice,
 * as polling tools copy them. Shares are of those present, or of 100 with no class list. A string says what is wrong.
 */
export function readTally(
  text: string,
  choices: readonly { number: number; name: string }[],
  present: number,
): { item: number; hands: number }[] | string {
  const lines = text
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter((line) => amountsIn(line).length > 0);
  const isNamed = (line: string, name: string) =>
    new RegExp(`^${name.replace(/[^\p{L}\p{N}]/gu, '.')}(?:[\\t.):,]|\\s+[\\d½⅓⅔¼¾]|\\s{2})`, 'iu').test(line);
  // A line may hold a label with figures in it, a count and a share. The count comes last among its plain numbers.
  const amountOn = (line: string) => amountsIn(line).findLast(({ isShare }) => !isShare) ?? amountsIn(line).at(-1);
  const labelled = lines.map((line) => choices.find(({ name }) => isNamed(line, name)));
  const byName = lines.length > 0 && labelled.every(Boolean);
  const amounts =
    lines.length > 1 || byName
      ? lines.map((line, at) => amountOn(line.slice(labelled[at]?.name.length ?? 0)))
      : amountsIn(text);
  if (amounts.length === 0 || amounts.includes(undefined)) return `${message('tally.no-numbers')}`;
  if (amounts.length > choices.length)
    return `${message('tally.too-many', { numbers: amounts.length, choices: choices.length })}`;
  if (new Set(amounts.map((amount) => amount!.isShare)).size > 1) return `${message('tally.mixed')}`;
  const hands = amounts.map((amount) => Math.round(amount!.value * (amount!.isShare ? present || 100 : 1)));
  if (hands.some((count) => !(count <= MOST_STUDENTS))) return `${message('tally.too-large')}`;
  return hands.map((count, at) => ({ item: (byName ? labelled[at]! : choices[at]!).number, hands: count }));
}
