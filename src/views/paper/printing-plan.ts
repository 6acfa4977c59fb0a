import { walkedIn } from '../../engine/lesson.ts';
import type { Script } from '../../script/script.ts';
import type { PackSource } from './pack.ts';
import type { Part } from './parts.ts';
import { isSeated } from './recipients.ts';

export const SLIPS_A_PAGE = { usual: 8, large: 2 };

/** What the parts that a lesson needs will take, from their numbers of pages. The sheets are two-sided, and the rest one-sided. */
export function paperNeeded(
  pages: Partial<Record<Part, number>>,
  script: Script,
  { students, options }: Omit<PackSource, 'room'>,
) {
  const slips = walkedIn(script.lesson).reduce((count, stage) => count + stage.space.items.length, 0);
  const seated = students.filter(isSeated).length;
  const across = options.largePrint ? 1 : 2;
  const each = options.largePrint ? SLIPS_A_PAGE.large : SLIPS_A_PAGE.usual;
  // A page is cut down the middle, and then across.
  const cutsOf = (count: number) =>
    Math.min(Math.ceil(count / across), each / across - 1) + Number(across > 1 && count > 0);
  return {
    sheets: Math.ceil((pages.cards ?? 0) / 2) + (pages.slips ?? 0) + (pages.setup ?? 0) + (pages.key ?? 0),
    copies: Math.max(0, seated - 1),
    cuts: Math.floor(slips / each) * cutsOf(each) + cutsOf(slips % each),
  };
}
