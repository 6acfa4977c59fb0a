import { formatLength, heightText } from '../../base/format/lengths.ts';
import { BETWEEN_NUMBERS, joined, present, SEMICOLON } from '../../base/format/lists.ts';
import { clock, tuple } from '../../base/format/numbers.ts';
import { type MaybeText, message, notation } from '../../base/format/phrase.ts';
import { quoted, shortened } from '../../base/format/strings.ts';
import { tally } from '../../base/text/count.ts';
import { markUp } from '../../engine/counting/mark-up.ts';
import { miscountsOf } from '../../engine/counting/miscounts.ts';
import { rulesOf } from '../../engine/counting/rules.ts';
import { comparableTo, type Lesson, readsTexts, type Stage, taughtIn } from '../../engine/lesson.ts';
import { movesNobody, querySpot } from '../../engine/positions.ts';
import { type QueryResult, runQuery } from '../../engine/query.ts';
import { documentLabel } from '../../engine/space.ts';
import type { Classroom } from '../../script/classroom.ts';
import { queriesOn, sentenceToCount } from '../../script/examples.ts';
import { changeOf, marginNote, outcomeOf, rankingTable } from '../../script/parts/rankings.ts';
import { coordinatesIn, spotCells, spotColumns } from '../../script/parts/spots.ts';
import { bySection, type Script, secondsBefore } from '../../script/script.ts';
import { isFirstLesson, type Step } from '../../script/step.ts';
import { type Row, rowOf, type Table } from '../../script/table.ts';
import { choiceName } from '../../script/task.ts';
import { linesOf } from '../slide-words.ts';
import { type Booklet, type BookletBlock, type BookletSection, lines, notes, paragraph, tables } from './booklet.ts';
import { labelledFigure, orderOfCounts, roundsIn } from './stages.ts';

/** A longer ranking is cut here, though never within a tie for first. */
const MOST_PLACES = 12;

const SENTENCES = ['lead', 'aside', 'callout', 'list', 'formula', 'prose'];

/** A row for each step: what the class is shown or asked, what to say, and the answer. */
function runningOrder(script: Script, classroom: Classroom): BookletSection[] {
  // Steps about one question share its words and its answer, and every query has the same notes. Each is given once.
  let given = '';
  let before: string[] = [];
  const said = new Set<string>();
  function rowFor(step: Step): Row {
    const { heading, blocks, figure } = step.slide(classroom);
    const { say, answer } = step.notes(classroom);
    const isNew = answer && `${answer}` !== given;
    if (answer) given = `${answer}`;
    const isSaid = said.has(`${say}`);
    said.add(`${say}`);
    const choices = step.task?.kind === 'vote' ? step.task.poll.choices.filter(({ isItem }) => !isItem) : [];
    const shown = present([
      ...blocks.filter(({ kind }) => SENTENCES.includes(kind)).flatMap(linesOf),
      figure?.kind === 'image' && figure.description,
      joined(choices.map(choiceName), ' · '),
    ]);
    const fresh = shown.filter((line) => !before.includes(`${line}`));
    before = shown.map(String);
    // The steps about a query share a heading, and only their titles tell them apart.
    const name = `${step.title}`.includes(`${heading}`) ? step.title : heading;
    return {
      cells: [
        clock(secondsBefore(script, step)),
        joined([name, ...fresh], '\n'),
        joined([isSaid && say ? message('key.as-before') : say, isNew && message('key.answer', { answer })], '\n'),
      ],
    };
  }
  const head = [message('key.from'), message('key.shown'), message('key.notes')];
  const pictures = (steps: Step[]) =>
    steps
      .map((step) => step.slide(classroom).figure)
      .flatMap((figure): BookletBlock[] => (figure?.kind === 'image' ? [{ kind: 'figure', figure, height: 220 }] : []));
  return [
    { heading: message('key.running-order'), blocks: [] },
    ...bySection(script.taught).map((steps) => ({
      heading: steps[0]!.section,
      minor: true,
      blocks: [...tables({ head, words: 3, rows: steps.map(rowFor) }), ...pictures(steps)],
    })),
  ];
}

function texts(lesson: Lesson): BookletSection {
  const { exercise } = lesson;
  const [first] = lesson.stages;
  const { fromAxisWords } = first.space;
  const axes = fromAxisWords ? first.axes : [];
  const passages = exercise.documents.map((document, at): BookletBlock => {
    const { title, text, counts, misses } = markUp(document, axes);
    const likely = miscountsOf(document, axes)
      .slice(0, 4)
      .map((each) => notation`${tuple(each.counts)} ${each.cause}`);
    return {
      kind: 'passage',
      item: first.space.items[at]?.kind === 'document' ? at + 1 : 0,
      label: documentLabel(at + 1),
      title,
      text,
      counts: fromAxisWords ? tuple(counts) : '',
      remarks: joined([
        ...misses.slice(0, 6),
        likely.length > 0 && message('key.miscounts', { miscounts: joined(likely, SEMICOLON) }),
      ]),
    };
  });
  const example = sentenceToCount(lesson);
  const rules = paragraph(
    orderOfCounts(first),
    ...rulesOf(axes, exercise.documents),
    isFirstLesson(lesson) &&
      message('key.example', { text: quoted(example), point: tuple(tally(example, axes).counts) }),
  );
  return { heading: message('key.texts'), blocks: [...(fromAxisWords ? rules : []), ...passages] };
}

function standing(lesson: Lesson, stage: Stage): BookletSection {
  const { space, form, choice, round, plotted, walked } = stage;
  const vectors = form === 'raw' ? message('key.vector') : message('sum.unit-vector');
  const rows = space.items.map((item) =>
    rowOf(
      item,
      item.label,
      coordinatesIn(stage, item.vector) ?? message('spot.no-direction'),
      ...(walked ? spotCells([stage], stage, item) : []),
    ),
  );
  const begins = stage.previous?.space !== space;
  const idea = begins ? [round.idea, ...round.formula] : [message('key.normalising'), message('key.unit-formula')];
  const picture: BookletBlock[] = [
    { kind: 'figure', figure: labelledFigure(stage), height: space.items.length > MOST_PLACES ? 560 : 300 },
    ...tables({ head: ['', vectors, ...(walked ? spotColumns([stage]) : [])], rows }),
  ];
  return {
    heading: stage.name,
    whole: space.items.length <= MOST_PLACES && lesson.exercise.rounds.length === 1,
    blocks: [
      ...paragraph(joined(idea, '\n')),
      ...(plotted ? picture : []),
      ...notes(begins && choice.moral, movesNobody(stage) && message('walk.moves-nobody')),
    ],
  };
}

function rankingOf(stage: Stage, result: QueryResult): Table {
  const { columns, rows } = rankingTable(stage, result, ['score', 'own', 'angle', 'tape']);
  const shown = rows.slice(0, Math.max(MOST_PLACES, rows.filter((row) => row.rank === 1).length));
  const cut = message('key.first-places', { stage: stage.name, shown: shown.length, all: rows.length });
  return {
    caption: shown.length < rows.length ? cut : stage.name,
    head: [message('key.place'), ...columns.map(({ heading }) => heading)],
    rows: shown.map(({ item, rank, label, cells, unplayed }) => ({
      items: unplayed ? [] : [item],
      strong: rank === 1,
      cells: [notation`${rank}. ${label}`, ...cells],
    })),
  };
}

function carrierAt(stage: Stage, result: QueryResult): MaybeText {
  const spot = querySpot(stage, result)?.slice(0, stage.plan.axes.length);
  if (!spot || !stage.walked) return null;
  const lengths = joined(
    spot.map((metres, axis) => (axis === 2 ? heightText(metres, stage.room) : formatLength(metres, stage.room))),
    BETWEEN_NUMBERS,
  );
  const point = coordinatesIn(stage, result.vector);
  return point ? message('key.carrier-at-point', { point, lengths }) : message('key.carrier-at', { lengths });
}

function query(stages: Stage[], text: string): BookletSection {
  const asked = stages.map((stage) => ({ stage, result: runQuery(stage.space, text) }));
  const [before, after] = asked;
  const outcomes = asked.map(({ stage, result }) =>
    joined([
      after && notation`${stage.name}.`,
      carrierAt(stage, result),
      outcomeOf(stage, result),
      result.matches.length > 0 && result.remark,
    ]),
  );
  const change = after && changeOf(before!.stage, before!.result, after.stage, after.result);
  return {
    heading: message('key.query', { query: quoted(shortened(text, 200)) }),
    minor: true,
    whole: true,
    blocks: [
      ...(after ? lines('list', outcomes) : paragraph(...outcomes)),
      ...tables(...asked.map(({ stage, result }) => rankingOf(stage, result))),
      ...notes(joined([change, ...asked.map(({ stage, result }) => marginNote(stage, result))])),
    ],
  };
}

export function answerKeyOf(script: Script, classroom: Classroom): Booklet {
  const { lesson } = script;
  const rounds = roundsIn(taughtIn(lesson)).flatMap((stages) => {
    const asking = stages.filter((stage) => queriesOn(lesson, stage).length > 0);
    // A round with one form is set beside the stage before, as on the projector.
    const before = asking.length === 1 ? comparableTo(asking[0]!) : undefined;
    const compared = before?.asked.length ? [before, ...asking] : asking;
    const queries = asking[0] ? queriesOn(lesson, asking[0]) : [];
    return [...stages.map((stage) => standing(lesson, stage)), ...queries.map(({ text }) => query(compared, text))];
  });
  return {
    title: message('key.title'),
    lead: joined([message('key.lead'), lesson.exercise.credit]),
    sections: [
      ...runningOrder(script, classroom),
      ...(lesson.stages.some(readsTexts) ? [texts(lesson)] : []),
      ...rounds,
    ],
  };
}
