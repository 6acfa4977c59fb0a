import { miscountsOf } from '../exercise/miscounts.ts';
import { readingOf } from '../exercise/reading.ts';
import { exampleOf, rulesOf } from '../exercise/rules.ts';
import { formatLength } from '../floor/lengths.ts';
import { askedIn } from '../lesson/finder.ts';
import { comparableTo, type Lesson, type Stage } from '../lesson/lesson.ts';
import { coordinatesIn, itemMarkers, plotOf } from '../lesson/plots.ts';
import { movesNobody, querySpot, tapeReading } from '../lesson/positions.ts';
import { changeOf, lossNote, marginNote, outcomeOf, rankingTable } from '../lesson/rankings.ts';
import { clock, listed, quoted, shortened, tuple } from '../phrases.ts';
import { type Answer, ask } from '../rounds/answer.ts';
import { exitOf } from '../script/exit.ts';
import { notesOn } from '../script/notes.ts';
import { isTaught, scriptOf, secondsBefore } from '../script/script.ts';
import type { Options } from '../session/session.ts';
import { type Block, type Booklet, lines, notes, paragraph, type Section, type Table, tables } from './block.ts';
import { axisNames, isCounted, roundsIn, spotCells, spotColumns } from './stages.ts';

/** A longer ranking is cut here, though never within a tie for first. */
const MOST_PLACES = 12;

/** The lesson's steps, with each kind of step said once. */
function runningOrder(lesson: Lesson, options: Options): Section {
  const script = scriptOf(lesson);
  const taught = script.filter((step) => isTaught(step, options));
  const said = new Set<string>();
  const rows = [...Map.groupBy(taught, (step) => step.section)].map(([section, steps]) => {
    const says = [...new Set(steps.map((step) => notesOn(lesson, step).say))];
    const fresh = says.filter((say) => !said.has(say));
    for (const say of says) said.add(say);
    const text = fresh.length === says.length ? fresh : ['As before.', ...fresh];
    return { cells: [clock(secondsBefore(script, options, steps[0])), section, text.join('\n')] };
  });
  return { heading: 'Running order', blocks: tables({ head: ['From', 'Part', 'What to do'], words: 3, rows }) };
}

function texts({ exercise, stages: [first] }: Lesson): Section {
  const counted = isCounted(first);
  const axes = counted ? first.axes : [];
  const example = counted && exampleOf(axes);
  const passages = exercise.documents.map((document, at): Block => {
    const { title, text, counts, misses } = readingOf(document, axes);
    const likely = miscountsOf(document, axes).slice(0, 4);
    const mistakes = likely.map((miscount) => `${tuple(miscount.counts)} ${miscount.cause}`).join('; ');
    return {
      kind: 'passage',
      item: first.space.items[at]?.kind === 'document' ? at + 1 : 0,
      label: `Doc ${at + 1}`,
      title,
      text,
      counts: counted ? tuple(counts) : '',
      remarks: [misses.slice(0, 6).join(' '), mistakes && `Likely miscounts: ${mistakes}.`].filter(Boolean),
    };
  });
  const rules = example
    ? paragraph(
        `Counts are in the order ${listed(axisNames(first).map(quoted))}.`,
        ...rulesOf(axes, exercise.documents),
        `An example to count together: ${quoted(example.text)} It is at ${tuple(readingOf(example, axes).counts)}.`,
      )
    : [];
  return { heading: 'The texts', blocks: [...rules, ...passages] };
}

function standing(lesson: Lesson, stage: Stage): Section {
  const { space, form, choice, round } = stage;
  const placed = space.dimensions.length <= 3;
  const table: Table = {
    head: [
      '',
      ...(placed ? [form === 'raw' ? 'Vector' : 'Unit vector'] : []),
      ...spotColumns([stage], axisNames(stage)),
    ],
    words: 1,
    rows: space.items.map((item) => ({
      item: item.number,
      cells: [
        item.label,
        ...(placed ? [coordinatesIn(stage, item.vector) ?? 'no direction'] : []),
        ...spotCells([stage], stage, item),
      ],
    })),
  };
  const answers = scriptOf(lesson)
    .filter(({ scene, stage: own }) =>
      scene.kind === 'doubling'
        ? own === stage.previous && form === 'unit'
        : own === stage && scene.kind === 'neighbours' && scene.revealed,
    )
    .map(
      (step) =>
        (step.scene.kind === 'doubling' ? `Paste ${step.scene.item.label} twice. ` : '') + notesOn(lesson, step).answer,
    );
  const [idea, formula] =
    form === 'raw'
      ? [round.idea, round.formula]
      : [
          'Keep the direction and drop the length, by giving everybody the same twine.',
          ['unit vector = vector ÷ √(sum of its squares)'],
        ];
  return {
    heading: stage.name,
    whole: space.items.length <= MOST_PLACES && lesson.exercise.rounds.length === 1,
    blocks: [
      ...paragraph([idea, ...formula].join('\n')),
      { kind: 'plot', plot: plotOf(stage, { markers: itemMarkers(stage) }) },
      ...tables(table),
      ...notes(
        form === 'raw' && choice.moral,
        ...answers,
        movesNobody(stage) && 'This round moves nobody: only the scale changes.',
        lossNote(stage),
      ),
    ],
  };
}

/** The console's ranking, with tape readings on the unit sphere too. */
function rankingOf(stage: Stage, answer: Answer): Table {
  const { columns, rows } = rankingTable(stage, answer);
  const readings = rows.map((row) => tapeReading(stage, answer, stage.space.items[row.item - 1]!));
  const untaped = stage.form === 'unit' && !columns.includes('Tape') && readings.some((metres) => metres !== null);
  // Where the tape is given, the unit distance is the same thing over again.
  const kept = (_: string, column: number) => column === 0 || !untaped || columns[column] !== 'Distance';
  const tape = (metres: number | null) => (metres === null ? '–' : formatLength(metres, stage.plan.room.units));
  const shown = rows.slice(0, Math.max(MOST_PLACES, rows.filter((row) => row.rank === 1).length));
  return {
    caption: stage.name + (shown.length < rows.length ? `, first ${shown.length} of ${rows.length}` : ''),
    head: ['Place', ...columns.filter(kept), ...(untaped ? ['Tape'] : [])],
    words: 1,
    rows: shown.map((row, at) => ({
      item: row.item,
      strong: row.rank === 1,
      cells: [`${row.rank}. ${row.label}`, ...row.cells.filter(kept), ...(untaped ? [tape(readings[at]!)] : [])],
    })),
  };
}

function query(stages: Stage[], text: string): Section {
  const asked = stages.map((stage) => ({ stage, answer: ask(stage.space, text) }));
  const outcomes = asked.map(({ stage, answer }) => {
    const spot = querySpot(stage, answer)?.slice(0, stage.plan.axes.length);
    const lengths = spot?.map(
      (metres, axis) => formatLength(metres, stage.plan.room.units) + (axis === 2 ? ' up' : ''),
    );
    const vector = spot && coordinatesIn(stage, answer.vector);
    const where = lengths ? `The carrier is at ${vector ? `${vector}: ` : ''}${lengths.join(', ')}. ` : '';
    const remark = answer.matches.length > 0 && answer.remark ? ` ${answer.remark}` : '';
    return `${stages.length > 1 ? `${stage.name}. ` : ''}${where}${outcomeOf(stage, answer)}${remark}`;
  });
  const [before, after] = asked;
  return {
    heading: `Query: ${quoted(shortened(text, 200))}`,
    minor: true,
    whole: true,
    blocks: [
      ...(after ? lines('list', outcomes) : paragraph(...outcomes)),
      ...tables(...asked.map(({ stage, answer }) => rankingOf(stage, answer))),
      ...notes(
        [
          after && changeOf(before!.stage, before!.answer, after.stage, after.answer),
          ...asked.map(({ stage, answer }) => marginNote(stage, answer)),
        ]
          .filter(Boolean)
          .join(' '),
      ),
    ],
  };
}

export function keyOf(lesson: Lesson, options: Options): Booklet {
  const { exercise } = lesson;
  const rounds = roundsIn(lesson).flatMap((stages) => {
    // A round with no unit form is set beside the one before, as on the projector.
    const compared = stages.length > 1 ? stages : [comparableTo(stages[0]) ?? [], stages[0]].flat();
    return [
      ...stages.map((stage) => standing(lesson, stage)),
      ...askedIn(lesson, stages[0]).map((text) => query(compared, text)),
    ];
  });
  const exit = exitOf(lesson);
  const readsTexts =
    exercise.rounds.some((choice) => choice.kind !== 'embeddings') || lesson.cast[0]?.kind === 'document';
  return {
    title: 'Instructor’s key',
    lead: ['Everything needed to teach without the projector. Keep it to yourself.', exercise.credit].join(' '),
    sections: [
      runningOrder(lesson, options),
      ...(readsTexts ? [texts(lesson)] : []),
      ...rounds,
      { heading: 'Exit question', whole: true, blocks: [...paragraph(exit.question), ...notes(exit.answer)] },
    ],
  };
}
