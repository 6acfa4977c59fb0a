import { formatLength } from '../../base/format/lengths.ts';
import { COLON, joined, labelled, listedNumbers, SEMICOLON } from '../../base/format/lists.ts';
import { figure, tuple } from '../../base/format/numbers.ts';
import { type MaybeText, message, notation, type Text } from '../../base/format/phrase.ts';
import { quoted, shortened } from '../../base/format/strings.ts';
import { isZero, sum } from '../../base/vectors/vector.ts';
import { formsOf, type Lesson, type Stage } from '../../engine/lesson.ts';
import { movesNobody, standingBefore } from '../../engine/positions.ts';
import { DEFAULT_WINDOW } from '../../engine/rounds/played-words.ts';
import { shared } from '../../engine/rounds/remarks.ts';
import { fullName, type Item } from '../../engine/space.ts';
import { ANSWERS } from '../facts.ts';
import { overviewFigure } from '../live/result.ts';
import { firstNumbers } from '../parts/query-steps.ts';
import { MEASURE_NAMES } from '../parts/rankings.ts';
import { queryHeading } from '../parts/spots.ts';
import { adviceNotes, handOver, movesNote } from '../parts/walking.ts';
import { sectionOf } from '../sections.ts';
import {
  aside,
  blocksFigure,
  callout,
  countBoxes,
  credit,
  type Figure,
  formula,
  lead,
  matrixOn,
  rowFor,
  type SlideBlock,
  TIMER,
} from '../slide.ts';
import { isDiscovery, PRIORITY, type StepKind, walkId } from '../step.ts';
import type { Sum } from '../task.ts';
import { isCounted } from './count.ts';

// What every further round has: its idea, a sum for each student, and the move to the new points.

/** Whether a stage begins a round that the class does not simply count its way into. */
export const beginsRound = (lesson: Lesson, stage: Stage) =>
  stage.previous?.space !== stage.space && !isCounted(lesson, stage);

export const roundStepId = (lesson: Lesson, stage: Stage, name: string) => `${formsOf(lesson, stage)[0].id}-${name}`;

/** The item that is worked in public. */
export function exampleIn({ space: { items } }: Stage): Item | undefined {
  return items.findLast(({ kind }) => kind === 'marker') ?? items.find(({ vector }) => !isZero(vector));
}

function workedExample(stage: Stage): SlideBlock[] {
  const { space } = stage;
  const item = exampleIn(stage);
  if (!item) return [];
  if (space.vocabulary) return [firstNumbers(space.items)];
  const lines = space
    .calculation(item)
    .slice(0, 4)
    .map(({ label, sum }) => ({ label, sum: shortened(sum, 110) }));
  return [{ kind: 'calculation', calculation: { title: shortened(fullName(item), 50), lines } }];
}

export const idea: StepKind = (lesson, stage) => {
  if (!beginsRound(lesson, stage)) return [];
  const { round, choice, space, previous } = stage;
  // The window has a picture of its own, and a second width of it is no new idea.
  const example = space.windows ? [] : workedExample(stage);
  if (space.windows && previous?.round === round) return [];
  return [
    {
      id: roundStepId(lesson, stage, 'idea'),
      section: sectionOf(lesson, stage),
      title: message('idea.title'),
      seconds: 75,
      priority: PRIORITY.always,
      asks: [ANSWERS.spots(stage)],
      slide: () => ({ blocks: [...lead(round.idea), formula(...round.formula), ...example] }),
      notes: () => ({ say: round.say, answer: choice.moral, mistakes: round.mistakes }),
    },
  ];
};

function sumsFor(stage: Stage, task: Text): Sum[] {
  const { space, round, asked } = stage;
  const { pieces } = space;
  if (pieces) {
    const wanted = [...new Set(pieces(asked[0]?.text ?? ''))];
    const solve = (item: Item) => {
      const both = wanted.filter((piece) => item.vector[space.dimensions.indexOf(piece)]);
      return {
        answer: [both.length],
        working: joined([`${both.length}`, both.length > 0 && shared(both, 8, message('fragments.none'))], COLON),
      };
    };
    return asked[0]
      ? [{ label: message('work.shared', { query: queryHeading(asked[0].text) }), blank: '_', hint: task, solve }]
      : [];
  }
  const solve = (own: Item) => {
    const item = space.workedOutBy?.(own) ?? own;
    return {
      answer: item.vector,
      working: joined(
        space.calculation(item).map(({ label, sum }) => joined([label, sum], COLON)),
        '\n',
      ),
    };
  };
  const blank = joined(
    space.dimensions.map((name) => notation`${name} _`),
    '   ',
  );
  return [{ label: message('work.point'), blank, hint: joined(round.formula, SEMICOLON), solve }];
}

/** What the sum starts from. */
function givenFigure(stage: Stage): Figure | undefined {
  const { counts, items, rarity, fromAxisWords, dimensions } = stage.space;
  if (
    !counts ||
    stage.round.name === stage.previous?.round.name ||
    items.every((item, at) => `${item.vector}` === `${counts[at]}`)
  )
    return undefined;
  const rows = counts.map((row, at) => rowFor(items[at]!, row));
  if (rarity) return blocksFigure(matrixOn(stage, [{ label: 'idf', values: rarity.idfs, strong: true }], 2));
  if (fromAxisWords) return blocksFigure(matrixOn(stage, rows));
  const total = (values: readonly (number | null)[]) => [
    ...values,
    values.reduce<number>((all, value) => all + value!, 0),
  ];
  const sums = { label: message('work.total'), values: total(sum(counts, dimensions.length)), strong: true };
  const matrix = matrixOn(stage, [sums, ...rows.map((row) => ({ ...row, values: total(row.values) }))]);
  return blocksFigure({ ...matrix, columns: [...dimensions, message('work.total')] });
}

export const work: StepKind = (lesson, stage) => {
  const { round, space } = stage;
  const { task } = round;
  const sums = beginsRound(lesson, stage) && task && !space.obstacle?.() ? sumsFor(stage, task) : [];
  if (!task || sums.length === 0) return [];
  const { windows } = space;
  const sentences = (item: Item) => [
    ...new Set(
      windows!(item).map(({ before, pieces, after }) => before + pieces.map(({ text }) => text).join('') + after),
    ),
  ];
  const given = (item: Item) =>
    joined([
      message('work.your-word', { word: quoted(item.label) }),
      ...sentences(item)
        .slice(0, 12)
        .map((text) => shortened(text, 300)),
    ]);
  const results = () =>
    lesson.assignable.slice(0, 12).flatMap((own) => {
      const item = space.items[own.number - 1];
      const { answer } = (item && sums[0]!.solve(item)) ?? {};
      return answer ? labelled(item!.label, answer.length > 1 ? tuple(answer) : figure(answer[0]!)) : [];
    });
  return [
    {
      id: roundStepId(lesson, stage, 'work'),
      section: sectionOf(lesson, stage),
      title: message('work.title'),
      seconds: 120,
      priority: 1,
      asks: [ANSWERS.spots(stage)],
      timer: true,
      task: { kind: 'work', question: task, sums, ...(windows && { given }) },
      slide: () => ({
        figure: givenFigure(stage),
        blocks: [
          ...lead(task),
          ...(space.pieces ? callout(queryHeading(stage.asked[0]!.text)) : []),
          ...aside(windows && message('cooccurrence.reach', { window: stage.choice.window ?? DEFAULT_WINDOW })),
          ...(givenFigure(stage)
            ? [formula(...round.formula.slice(0, 2))]
            : space.pieces
              ? []
              : [countBoxes(stage, ['', undefined])]),
          TIMER,
        ],
      }),
      notes: () => ({
        say: message('work.say', { label: exampleIn(stage)?.label ?? '' }),
        answer: notation`${listedNumbers(results())}.`,
        mistakes: round.mistakes,
      }),
    },
  ];
};

function instruction(stage: Stage): MaybeText {
  const { form, plan, room, space } = stage;
  if (!stage.walked) return undefined;
  if (space.items.some(({ kind }) => kind === 'marker')) return message('walk.means');
  const length = formatLength(plan.unitTwine, room);
  if (form === 'raw') return message('walk.raw');
  return stage.previous?.space === space ? message('walk.slide', { length }) : message('walk.aim', { length });
}

export const walk: StepKind = (lesson, stage) => {
  if (isCounted(lesson, stage) || isDiscovery(lesson, stage, 'unit')) return [];
  const { space, choice, walked, plotted } = stage;
  const slides = stage.previous?.space === space;
  const rows = space.items
    .filter(({ kind }) => kind === 'marker' || !space.workedOutBy)
    .map((item) => rowFor(item, item.vector));
  const moral = slides ? undefined : choice.moral;
  const plottedTitle = walked ? message('walk.title') : message('walk.title-on-paper');
  return [
    {
      id: walkId(stage),
      section: sectionOf(lesson, stage),
      title: plotted ? plottedTitle : message('walk.likeness', { measure: MEASURE_NAMES[stage.measure] }),
      seconds: walked ? (slides ? 60 : 90) : 45,
      priority: PRIORITY.always,
      reveals: [ANSWERS.spots(stage), ...space.items.map(ANSWERS.count)],
      slide: () => ({
        figure: overviewFigure(stage),
        blocks: [
          ...lead(moral || instruction(stage) || (slides && message('walk.normalised')) || message('walk.check')),
          ...(plotted && !slides
            ? [matrixOn(stage, rows, rows.every(({ values }) => values.every(Number.isInteger)) ? 0 : 2, 7)]
            : []),
          ...callout(movesNobody(stage) && message('walk.moves-nobody')),
          ...credit(space.remark),
        ],
      }),
      notes: ({ students }) => ({
        say: joined([
          walked && standingBefore(stage) && !slides && handOver(students),
          instruction(stage),
          slides ? message('walk.slide-say') : choice.notes || message('walk.say'),
        ]),
        answer: walked ? movesNote(stage) : moral,
        mistakes: adviceNotes(stage),
      }),
    },
  ];
};
