import { verdictOn } from '../exercise/miscounts.ts';
import { formatLength, formatSides } from '../floor/lengths.ts';
import { type Lesson, lessonOf, type Stage, walkedIn } from '../lesson/lesson.ts';
import { tapeReading } from '../lesson/positions.ts';
import { outcomeOf } from '../lesson/rankings.ts';
import { counted, listed, percent, quoted, tuple } from '../phrases.ts';
import { ask, ranking, winners } from '../rounds/answer.ts';
import type { Item } from '../rounds/space.ts';
import { claimOn, type Answers, type Session } from '../session/session.ts';
import { tally } from '../text/count.ts';

type Named = Pick<Item, 'number' | 'label'>;

/** One show of hands. */
export interface Poll {
  stage: string;
  options: (Named & { hands: number; nearest: boolean })[];
  hands: number;
  /** The hands that went up for a winner. */
  right: number;
}

/** What a class answered, beside the truth. It holds no names. */
export interface Summary {
  name: string;
  /** When it was taught, or else made. */
  date: number;
  about: string;
  headline: string;
  counts: (Named & { claimed: string; truth: string; right: boolean; verdict: string })[];
  /** A query's polls are in the order of the lesson: before, and after. */
  votes: { query: string; polls: Poll[] }[];
  tapes: (Named & { query: string; stage: string; read: string; truth: string; error: string })[];
  tried: { query: string; outcomes: { stage: string; text: string }[] }[];
}

const named = ({ number, label }: Item): Named => ({ number, label });

function countsOf({ exercise, stages: [{ axes, space }] }: Lesson, answers: Answers): Summary['counts'] {
  return space.items.flatMap((item) => {
    const claim = claimOn(answers, item.number, axes.length);
    const document = exercise.documents[item.number - 1];
    if (!claim || !document || item.kind !== 'document') return [];
    const { right, text } = verdictOn(claim, document, axes);
    const truth = tuple(tally(document.text, axes).counts);
    return { ...named(item), claimed: tuple(claim), truth, right, verdict: text };
  });
}

function pollOf(stage: Stage, query: string, { votes }: Answers): Poll {
  const nearest = winners(ranking(ask(stage.space, query), stage.measure));
  const cast = votes.filter((vote) => vote.stage === stage.id && vote.query === query);
  const options = stage.space.items
    .map((item) => ({
      ...named(item),
      hands: cast.find((vote) => vote.item === item.number)?.hands ?? 0,
      nearest: nearest.includes(item),
    }))
    .filter((option) => option.hands > 0 || option.nearest);
  const total = (some: typeof options) => some.reduce((sum, option) => sum + option.hands, 0);
  return {
    stage: stage.name,
    options,
    hands: total(options),
    right: total(options.filter((option) => option.nearest)),
  };
}

function tapesOf({ stages, room }: Lesson, { tapes }: Answers): Summary['tapes'] {
  const show = (metres: number) => formatLength(metres, room.units);
  return stages.flatMap((stage) =>
    tapes.flatMap(({ stage: id, query, item: number, metres }) => {
      const item = id === stage.id && stage.space.items[number - 1];
      if (!item) return [];
      const truth = tapeReading(stage, ask(stage.space, query), item);
      const gap = truth === null ? '' : show(Math.abs(metres - truth));
      const error = truth === null ? '–' : gap === show(0) ? 'exact' : `${gap} ${metres > truth ? 'over' : 'under'}`;
      return {
        ...named(item),
        query,
        stage: stage.name,
        read: show(metres),
        truth: truth === null ? '–' : show(truth),
        error,
      };
    }),
  );
}

function headlineOf({ counts, votes }: Pick<Summary, 'counts' | 'votes'>): string {
  const byStage = Map.groupBy(
    votes.flatMap((vote) => vote.polls),
    (poll) => poll.stage,
  );
  const shares = [...byStage].map(([stage, polls]) => {
    const total = (key: 'hands' | 'right') => polls.reduce((sum, poll) => sum + poll[key], 0);
    return `${percent(total('right') / total('hands'))} in ${quoted(stage)}`;
  });
  return [
    counts.length > 0 && `Counted correctly: ${counts.filter((count) => count.right).length} of ${counts.length}.`,
    shares.length > 0 && `Hands for the nearest: ${listed(shares)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function summaryOf(session: Session, wordVectors?: Uint8Array): Summary {
  const { exercise, room, students, answers } = session;
  const lesson = lessonOf(exercise, room, wordVectors);
  const counts = countsOf(lesson, answers);
  const votes = [...new Set(answers.votes.map((vote) => vote.query))]
    .map((query) => ({
      query,
      polls: lesson.stages
        .filter((stage) => answers.votes.some((vote) => vote.stage === stage.id && vote.query === query))
        .map((stage) => pollOf(stage, query, answers))
        .filter((poll) => poll.hands > 0),
    }))
    .filter((vote) => vote.polls.length > 0);
  const present = students.filter((student) => !student.absent).length;
  const about = [
    exercise.title !== session.name && exercise.title,
    room.name || formatSides(room.width, room.depth, room.units),
    students.length > 0 && `${counted(present, 'student')} present`,
  ];
  return {
    name: session.name,
    date: session.progress.taught ?? session.created,
    about: about.filter(Boolean).join(' · '),
    headline: headlineOf({ counts, votes }),
    counts,
    votes,
    tapes: tapesOf(lesson, answers),
    tried: answers.tried.map((query) => ({
      query,
      outcomes: walkedIn(lesson).map((stage) => ({
        stage: stage.name,
        text: outcomeOf(stage, ask(stage.space, query)),
      })),
    })),
  };
}

/** One table for every kind of answer, so that a spreadsheet can filter it. */
export function summaryRows(summaries: readonly Summary[]): (string | number)[][] {
  const rows = summaries.flatMap(({ name, counts, votes, tapes, tried }) => [
    ...counts.map((count) => [name, 'Count', '', '', count.label, count.claimed, count.truth, count.verdict]),
    ...votes.flatMap(({ query, polls }) =>
      polls.flatMap(({ stage, options }) => {
        const truth = listed(options.filter((option) => option.nearest).map((option) => option.label));
        return options.map(({ label, hands, nearest }) => [
          name,
          'Hands',
          stage,
          query,
          label,
          hands,
          truth,
          nearest ? 'Right' : 'Wrong',
        ]);
      }),
    ),
    ...tapes.map((tape) => [name, 'Tape', tape.stage, tape.query, tape.label, tape.read, tape.truth, tape.error]),
    ...tried.flatMap(({ query, outcomes }) =>
      outcomes.map(({ stage, text }) => [name, 'Query tried', stage, query, '', '', text, '']),
    ),
  ]);
  return [['Session', 'Kind', 'Round', 'Query', 'Item', 'The class', 'The truth', 'Verdict'], ...rows];
}
