import { formatLength } from '../floor/lengths.ts';
import { type Lesson, type Stage, walkedIn } from '../lesson/lesson.ts';
import { moveOf, spotIn } from '../lesson/positions.ts';
import { figure } from '../phrases.ts';
import type { Student } from '../roster/student.ts';
import type { Item } from '../rounds/space.ts';
import type { Chart } from './block.ts';
import { type Recipient, recipientsOf } from './recipients.ts';
import { axisNames, chartOf } from './stages.ts';

export interface Slip {
  label: string;
  /** For each axis, the item's coordinate and how far that is. */
  ways: { name: string; value: string; length: string }[];
  twine: string;
  advice: string;
}

/** The slips that are handed out together. */
export interface SlipSet {
  heading: string;
  chart: Chart;
  /** For each item. */
  slips: Slip[];
  recipients: Recipient[];
}

function moveSentence(stage: Stage, item: Item): string {
  const move = moveOf(stage, item);
  if (!move) return '';
  if (move.metres < 0.005) return 'Stay where you are.';
  const far = formatLength(move.metres, stage.plan.room.units);
  return move.along ? `Move ${far} ${move.along}wards along your twine.` : `Your marker moves ${far}.`;
}

function slipOf(stage: Stage, item: Item): Slip {
  const { plan, form } = stage;
  const spot = spotIn(stage, item);
  if (!spot) {
    const advice = 'You are at the origin, with no direction to follow. Sit this round out.';
    return { label: item.label, ways: [], twine: '', advice };
  }
  const show = (metres: number) => formatLength(metres, plan.room.units);
  const one = form === 'raw' ? plan.metresPerUnit : plan.unitTwine;
  const places = form === 'raw' && plan.tape.perMark < 0.5 ? 3 : 2;
  const ways = axisNames(stage).map((name, axis) => {
    const metres = spot.point[axis]!;
    const length = axis < 2 ? show(metres) : metres < 0.005 ? 'on the floor' : `${show(metres)} up`;
    return { name, value: figure(metres / one, places), length };
  });
  const walk = `Measure from the origin${plan.axes.length > 2 ? ' to the marker, not to your feet' : ''}.`;
  const advice = [
    stage.previous ? moveSentence(stage, item) : spot.twine >= 0.005 && walk,
    spot.twine < 0.005 && 'Your spot is the origin.',
    ways.some(({ length }) => length.startsWith('−')) && 'A minus means behind the origin.',
    spot.stepBack && 'Put the marker down, and step back.',
  ];
  return { label: item.label, ways, twine: show(spot.twine), advice: advice.filter(Boolean).join(' ') };
}

export function slipsOf(lesson: Lesson, students: readonly Student[]): SlipSet[] {
  return walkedIn(lesson).map((stage, at) => ({
    // A number, or the word "raw", would tell the class that another round is coming.
    heading: at === 0 ? 'Your spot' : `Slip ${at + 1} · ${stage.name}`,
    chart: chartOf(stage, [stage.form]),
    slips: stage.space.items.map((item) => slipOf(stage, item)),
    recipients: recipientsOf(lesson, students, stage.space.items),
  }));
}
