import { range } from 'd3';
import { originText } from '../figures/floor-description.ts';
import { formatLength, formatSides, INCH } from '../floor/lengths.ts';
import { AXIS_LETTERS } from '../vectors/vector.ts';

import { SIDES } from '../floor/room.ts';
import { askedIn } from '../lesson/finder.ts';
import { type Lesson, type Stage, walkedIn } from '../lesson/lesson.ts';
import { adviceFor, spotIn } from '../lesson/positions.ts';
import { counted, figure, listed, quoted } from '../phrases.ts';
import type { Student } from '../roster/student.ts';
import { teamsOf } from '../roster/teams.ts';
import { type Block, type Booklet, chunks, lines, notes, paragraph, type Section, tables } from './block.ts';
import { axisNames, chartOf, playersIn, roundsIn, tapeKey, withWholeTape } from './stages.ts';

const TAIL = { metric: 0.3, imperial: 12 * INCH };
/** Cutting needs no precision, so a string is rounded up to this. */
const CUT_TO = { metric: 0.1, imperial: 6 * INCH };
const MOST_COLUMNS = 4;

const roundUp = (metres: number, grain: number) => Math.ceil(metres / grain - 1e-6) * grain;

/** One string for each item, with a mark for each stage, measured from the knot. */
export function stringsOf(lesson: Lesson) {
  const stages = walkedIn(lesson);
  const { units } = lesson.room;
  return playersIn(stages).map(({ item, parts }) => {
    const marks = parts.map((part, at) => part && spotIn(stages[at]!, part)?.twine);
    const longest = Math.max(0, ...marks.map((mark) => mark ?? 0));
    return { item, marks, cut: longest > 0 ? roundUp(longest + TAIL[units], CUT_TO[units]) : 0 };
  });
}

function taping(stage: Stage): Block[] {
  const { room, tape, axes } = stage.plan;
  const show = (metres: number) => formatLength(metres, room.units);
  const names = axisNames(stage).map(quoted);
  const tiles = room.tile && tape.pitch / room.tile;
  const run = (axis: 0 | 1) => {
    const { from, to } = axes[axis]!;
    const back = from < 0 ? `, and ${show(-from * tape.pitch)} the other way` : '';
    return `Tape the ${AXIS_LETTERS[axis]} axis, ${names[axis]}, from the origin, ${show(to * tape.pitch)} towards the ${SIDES[(tape.corner + 1 + axis) % 4]}${back}.`;
  };
  const [x, y] = [axes[0]!.to, axes[1]!.to];
  const worth = (mark: number) => figure(mark * tape.perMark, 5);
  return lines('steps', [
    `Mark the origin ${originText(stage.plan)} of the clear floor.`,
    run(0),
    run(1),
    `Check the right angle: from ${worth(x)} on ${names[0]} to ${worth(y)} on ${names[1]}, the diagonal is ${show(Math.hypot(x, y) * tape.pitch)}.`,
    `Make a mark every ${show(tape.pitch)}${tiles ? ` (${figure(tiles, 1)} ${tiles === 1 ? 'tile' : 'tiles'})` : ''}, and lay the numbers and the axis signs beside the tape.`,
    names[2] &&
      `Height is ${names[2]}, at the same scale. Put its numbers up a wall or a door frame, for holders to check against.`,
  ]);
}

function marks({ plan: { axes, tape, room } }: Stage): Block[] {
  const all = range(Math.min(...axes.map((axis) => axis.from)), Math.max(...axes.map((axis) => axis.to)) + 1);
  return chunks(all.filter(Boolean), room.units === 'metric' ? 9 : 7).flatMap((some) =>
    tables({
      head: ['Mark', ...some.map((mark) => figure(mark * tape.perMark, 5))],
      words: 1,
      rows: [{ cells: ['From the origin', ...some.map((mark) => formatLength(mark * tape.pitch, room.units))] }],
    }),
  );
}

function floors(lesson: Lesson): Section[] {
  const rounds = roundsIn(lesson);
  return rounds.map((stages, at) => {
    const raw = withWholeTape(lesson, stages[0]);
    const laid = rounds.findIndex(([other]) => tapeKey(other) === tapeKey(raw));
    const advice = new Set(
      stages.flatMap((stage) =>
        adviceFor(stage).map(
          ({ kind, text, remedy }) =>
            `${stages.length > 1 && kind !== 'small-room' ? `${stage.name}. ` : ''}${text} ${remedy}`,
        ),
      ),
    );
    const chart = chartOf(
      raw,
      stages.map((stage) => stage.form),
    );
    const keep = `Use the tape of round ${laid + 1}. The axes are ${listed(axisNames(raw).map(quoted))}, numbered as below.`;
    return {
      heading: rounds.length > 1 ? `Round ${at + 1}: ${raw.name}` : 'Tape the floor',
      whole: at > 0,
      blocks: [
        { kind: 'map', chart, height: at === 0 ? 580 : 330 },
        ...(laid < at ? paragraph(keep) : taping(raw)),
        ...marks(raw),
        ...notes(...advice),
      ],
    };
  });
}

function materials(lesson: Lesson, students: readonly Student[]): Section {
  const { room, cast } = lesson;
  const plans = [...Map.groupBy(lesson.stages, tapeKey).values()].map(([stage]) => withWholeTape(lesson, stage!).plan);
  const about = (metres: number) =>
    room.units === 'metric' ? `${Math.ceil(metres)}\u00a0m` : formatLength(roundUp(metres, 12 * INCH), room.units);
  const spans = plans.map(({ axes, tape }) => axes.slice(0, 2).map(({ from, to }) => (to - from) * tape.pitch));
  const strings = stringsOf(lesson);
  const teams = teamsOf(students, cast.length);
  const unheld = strings
    .map(({ item }) => item)
    .filter((item) => item.kind === 'marker' || (students.length > 0 && !teams[item.number - 1]?.members.length));
  const asks = walkedIn(lesson).some((stage) => askedIn(lesson, stage).length > 0);
  const list = [
    `Masking tape: ${about(1.2 * spans.flat().reduce((a, b) => a + b))}, marks included.`,
    `Twine: ${about(strings.reduce((sum, { cut }) => sum + cut + TAIL[room.units] / 3, 0))}, knots included, and something heavy to tie it to at the origin.`,
    `A tape measure of at least ${about(Math.max(...spans.map((sides) => Math.hypot(...sides))))}, scissors, and ${walkedIn(lesson).length > 1 ? 'pens of different colours' : 'a pen'} for marking the twine.`,
    `${counted(strings.length + Number(asks), 'marker')}, such as pegs or paper cups${asks ? ', one of them for the query' : ''}.`,
    unheld.length > 0 &&
      `A chair or a box to stand in for ${listed(
        unheld.map((item) => item.label),
        8,
      )}.`,
    'The signs, the cards and the slips, printed on one side and cut up. Keep the slips back: they hold the answers.',
  ];
  return { heading: 'Materials', whole: true, blocks: lines('list', list) };
}

function twine(lesson: Lesson): Section {
  const stages = walkedIn(lesson);
  const strings = stringsOf(lesson);
  const show = (metres?: number) => (metres ? formatLength(metres, lesson.room.units) : '–');
  const lists = chunks(range(stages.length), MOST_COLUMNS).flatMap((some) =>
    tables({
      head: ['String', ...some.map((at) => `Mark ${at + 1}: ${stages[at]!.name}`), 'Cut at'],
      words: 1,
      rows: strings.map(({ item, marks, cut }) => ({
        item: item.number,
        cells: [item.label, ...some.map((at) => show(marks[at])), show(cut)],
      })),
    }),
  );
  const how = `Tie a loop in one end of each string, for the origin, and measure from the end of the loop. Each cut leaves a tail of at least ${show(TAIL[lesson.room.units])} to hold.`;
  return {
    heading: 'Cut the twine',
    whole: strings.length <= 12,
    blocks: [...paragraph(how, 'The marker goes on the mark for the round.'), ...lists],
  };
}

function stickyNotes(lesson: Lesson): Section {
  const upright = lesson.stages.some((stage) => stage.plan.axes.length > 2);
  const blocks = paragraph(
    'Sticky notes will do. Put one on the floor for the origin and one for each mark, with its number on it.',
    upright
      ? 'Each holder writes their number on another, stands at their spot, and holds it at the height on their slip.'
      : 'Each holder writes their number on another, and sticks it to the floor at their spot.',
    'The slips give every spot as lengths along the axes, so no round depends on the twine.',
  );
  return { heading: 'With no tape or twine', whole: true, blocks };
}

export function setupOf(lesson: Lesson, students: readonly Student[]): Booklet {
  const { width, depth, units, audience } = lesson.room;
  return {
    title: 'Setting up',
    lead: `A clear floor of ${formatSides(width, depth, units)}, with the audience at the ${audience}. These pages show the answers.`,
    sections: [...floors(lesson), materials(lesson, students), twine(lesson), stickyNotes(lesson)],
  };
}
