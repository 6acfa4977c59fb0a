import { FOOT, formatGap, formatLength, formatSides } from '../../base/format/lengths.ts';
import { joined, listed, SEMICOLON } from '../../base/format/lists.ts';
import { message, type Text } from '../../base/format/phrase.ts';
import { quoted } from '../../base/format/strings.ts';
import { ORIGIN, type Point } from '../../base/vectors/vector.ts';
import { crossesAisle, isInside } from '../../model/room/room.ts';
import { type Item, namesOf } from '../space.ts';
import { closePairs, ELBOW_ROOM, SAME_PLACE } from './crowding.ts';
import { type FloorPlan, type Form, onPlan } from './plan.ts';

export interface Advice {
  kind: 'small-room' | 'ceiling' | 'reach' | 'off-floor' | 'aisle' | 'same-spot' | 'crowded' | 'step-back' | 'query';
  /** A tip needs no change to the plan. */
  level: 'warning' | 'tip';
  text: Text;
  remedy: Text;
}

type Warning = Omit<Advice, 'level'>;

/** Where markers would be out of reach or out of bounds. */
function placeWarnings(plan: FloorPlan, form: Form, items: readonly Item[]): Warning[] {
  const { room } = plan;
  const spots = plan[form];
  const highest = formatLength(Math.max(0, ...spots.map((spot) => spot.point[2])), room);

  function flag(
    kind: Advice['kind'],
    test: (point: Point) => boolean,
    text: (who: Text) => Text,
    remedy: Text,
  ): Warning[] {
    const who = spots.filter((spot) => test(spot.point)).map((spot) => items[spot.item - 1]!);
    return who.length > 0 ? [{ kind, text: text(namesOf(who, 5)), remedy }] : [];
  }
  return [
    ...flag(
      'ceiling',
      ([, , height]) => height > room.ceiling,
      (who) => message('advice.ceiling', { who, highest }),
      message('advice.ceiling-remedy', { form }),
    ),
    ...flag(
      'reach',
      ([, , height]) => height > room.reach + 1e-9 && height <= room.ceiling,
      (who) => message('advice.reach', { who, reach: formatLength(room.reach, room) }),
      message('advice.reach-remedy', { form }),
    ),
    ...flag(
      'off-floor',
      (point) => !isInside(room, onPlan(plan, point)),
      (who) => message('advice.off-floor', { who }),
      message('advice.off-floor-remedy', { form }),
    ),
    ...flag(
      'aisle',
      (point) => crossesAisle(room, onPlan(plan, ORIGIN), onPlan(plan, point)),
      (who) => message('advice.aisle', { who }),
      message('advice.aisle-remedy'),
    ),
  ];
}

function crowdingWarnings(plan: FloorPlan, form: Form, items: readonly Item[]): Warning[] {
  const { room } = plan;
  const spots = plan[form];
  const pairs = closePairs(
    spots.map((spot) => spot.point),
    plan.axes.length < 3,
  ).filter((pair) => !pair.eased);
  const sharing = pairs.filter((pair) => pair.gap < SAME_PLACE);
  const crowded = pairs.filter((pair) => pair.gap >= SAME_PLACE).sort((a, b) => a.gap - b.gap);
  function named(some: typeof pairs): Text {
    const shown = some
      .slice(0, 3)
      .map(({ indices }) => namesOf(indices.map((index) => items[spots[index]!.item - 1]!)));
    return joined([...shown, some.length > 3 && message('advice.more-pairs', { count: some.length - 3 })], SEMICOLON);
  }

  const warnings: Warning[] = [];
  if (sharing.length > 0) {
    const text = message('advice.same-spot', { pairs: named(sharing) });
    warnings.push({ kind: 'same-spot', text, remedy: message('advice.same-spot-remedy') });
  }
  if (crowded[0]) {
    const least = formatGap(room.units === 'metric' ? ELBOW_ROOM : 2 * FOOT, room);
    warnings.push({
      kind: 'crowded',
      text: message('advice.crowded', { pairs: named(crowded), least, gap: formatGap(crowded[0].gap, room) }),
      remedy: message('advice.crowded-remedy', { form }),
    });
  }
  return warnings;
}

/** Advice on one form of a plan. Each kind is said once, however many people it touches. */
export function adviceOn(plan: FloorPlan, form: Form, items: readonly Item[]): Advice[] {
  if (plan.tape.needs) {
    const [width, depth] = plan.tape.needs;
    const text = message('advice.small-room', { sides: formatSides({ ...plan.room, width, depth }) });
    const remedy = message('advice.small-room-remedy');
    return [{ kind: 'small-room', level: 'warning', text, remedy }];
  }
  const warnings = [...placeWarnings(plan, form, items), ...crowdingWarnings(plan, form, items)];
  const advice = warnings.map((warning): Advice => ({ ...warning, level: 'warning' }));
  const lying = plan[form].filter((spot) => spot.stepBack).map((spot) => items[spot.item - 1]!);
  if (lying.length === 0) return advice;
  const text = message('advice.step-back', { who: namesOf(lying, 5) });
  return [...advice, { kind: 'step-back', level: 'tip', text, remedy: message('advice.step-back-remedy') }];
}

export function adviceOnQueries(plan: FloorPlan, queries: readonly { text: string; point: Point }[]): Advice[] {
  const highest = Math.min(plan.room.reach, plan.room.ceiling) + 1e-9;
  const beyond = queries.filter(({ point }) => point[2] > highest || !isInside(plan.room, onPlan(plan, point)));
  if (beyond.length === 0 || plan.tape.needs) return [];
  const text = message('advice.query', {
    queries: listed(
      beyond.map((query) => quoted(query.text)),
      3,
    ),
  });
  return [{ kind: 'query', level: 'warning', text, remedy: message('advice.query-remedy') }];
}
