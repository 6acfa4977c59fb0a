import { greatest, sum } from 'd3';
import { joined, listed } from '../../base/format/lists.ts';
import { figure } from '../../base/format/numbers.ts';
import { message, notation, type Text } from '../../base/format/phrase.ts';
import type { Stage } from '../../engine/lesson.ts';
import { ranking, runQuery, winners } from '../../engine/query.ts';
import { type Classroom, handsFor, type Moment } from '../classroom.ts';
import { ANSWERS, type Fact } from '../facts.ts';
import {
  aside,
  blocksFigure,
  callout,
  type Figure,
  lead,
  others,
  type Slide,
  type SlideBlock,
  TIMER,
} from '../slide.ts';
import { type Planned, PRIORITY, type StepDraft } from '../step.ts';
import {
  aboutQuestion,
  type Choice,
  choiceName,
  isSecondVote,
  itemChoices,
  letterOf,
  type Poll,
  secondVote,
  voting,
} from '../task.ts';
import { queryHeading } from './spots.ts';

const MOST_BARS = 6;
/** With less than this share for the favourite, there is something to argue about. */
const AGREEMENT = 0.7;

export function nearestPoll(stage: Stage, text: string): Poll {
  const result = runQuery(stage.space, text);
  return {
    about: { poll: 'nearest', stage: stage.id, query: text },
    name: message('poll.nearest-name', { query: queryHeading(text) }),
    question: message('poll.nearest'),
    choices: itemChoices(result.matches.map(({ item }) => item).filter((item) => !item.unplayed)),
    right: () => winners(ranking(result, stage.measure)).map((item) => item.number),
  };
}

/** A judgement about meaning, so no measurement makes it wrong. */
export function bestPoll(stage: Stage, text: string): Poll {
  return {
    about: { poll: 'best', stage: stage.id, query: text },
    name: message('poll.best-name', { query: queryHeading(text) }),
    question: message('poll.best'),
    choices: itemChoices(stage.space.items),
    right: () => [],
  };
}

/** The second vote if there was one, and else the first. */
export function lastHands(classroom: Classroom, poll: Poll): Map<number, number> {
  const second = handsFor(classroom, secondVote(poll));
  return second.size > 0 ? second : handsFor(classroom, poll);
}

export function isSplit(hands: ReadonlyMap<number, number>): boolean {
  return hands.size > 1 && Math.max(...hands.values()) < AGREEMENT * sum(hands.values());
}

/** Nothing, when there was no vote or the lead is shared. */
export function favouriteIn(hands: ReadonlyMap<number, number>): number | undefined {
  const [number, most] = greatest(hands, ([, count]) => count) ?? [];
  return [...hands.values()].filter((count) => count === most).length === 1 ? number : undefined;
}

/** The votes on a poll, with those on an earlier asking of it and its second vote beside them. */
export function voteBars(classroom: Classroom, poll: Poll, revealed: boolean, earlier?: Poll): SlideBlock[] {
  const all = [
    { name: message('poll.at-the-start'), hands: earlier ? handsFor(classroom, earlier) : new Map<number, number>() },
    { name: earlier ? message('poll.now') : message('poll.first'), hands: handsFor(classroom, poll) },
    { name: message('poll.second'), hands: handsFor(classroom, secondVote(poll)) },
  ].filter(({ hands }) => hands.size > 0);
  if (all.length === 0) return [];
  const right = revealed ? poll.right() : [];
  const total = (choice: Choice) => sum(all, ({ hands }) => hands.get(choice.number));
  const worth = poll.choices
    .filter((choice) => !choice.isItem || total(choice) > 0 || right.includes(choice.number))
    .sort((a, b) => Number(right.includes(b.number)) - Number(right.includes(a.number)) || total(b) - total(a))
    .slice(0, MOST_BARS);
  const rows = poll.choices
    .filter((choice) => worth.includes(choice))
    .map(({ number, label, isItem }) => ({
      ...(isItem ? { item: number } : { letter: letterOf(number) }),
      label,
      strong: right.includes(number),
      values: all.map(({ hands }) => ({
        size: (hands.get(number) ?? 0) / sum(hands.values()),
        label: figure(hands.get(number) ?? 0),
      })),
    }));
  return [{ kind: 'bars', series: all.length > 1 ? all.map(({ name }) => name) : [message('poll.votes')], rows }];
}

const MOST_LISTED = 24;

export function choicesOf({ choices }: Poll): SlideBlock {
  return { kind: 'choices', choices: choices.slice(0, MOST_LISTED), ...others(choices.length - MOST_LISTED) };
}

export const secondVoteId = (step: string) => `${step}-again`;

/** Talk in pairs, and then the same vote again. */
export function talkAbout(first: StepDraft, priority = PRIORITY.spare + 3): StepDraft {
  const poll = first.entry!.poll!;
  return {
    id: secondVoteId(first.id),
    section: first.section,
    title: message('talk.title'),
    seconds: 75,
    priority,
    follows: first.id,
    inClassOnly: true,
    asks: first.asks,
    needs: first.needs,
    timer: true,
    ...voting(secondVote(poll)),
    slide(moment) {
      // Only the first vote is shown, or the second would follow its own leader.
      const isFirst = (about: Poll['about']) => !isSecondVote({ about });
      const answers = { ...moment.answers, votes: moment.answers.votes.filter(isFirst) };
      const bars = voteBars({ ...moment, answers, ballots: moment.ballots.filter(isFirst) }, poll, false);
      const split = isSplit(handsFor(moment, poll));
      return {
        heading: split ? message('talk.split') : message('talk.heading'),
        figure: blocksFigure(
          ...lead(poll.about.query ? poll.name : poll.question),
          ...(bars.length > 0 ? bars : [choicesOf(poll)]),
        ),
        blocks: [
          ...lead(split ? message('talk.convince') : message('talk.reason')),
          TIMER,
          ...aside(message('talk.again')),
        ],
      };
    },
    notes: (moment) => ({
      say: message('talk.say'),
      answer: first.notes(moment).answer,
    }),
  };
}

export interface Question {
  id: string;
  section: Text;
  title: Text;
  priority: number;
  needs?: Fact[];
  question: Text;
  choices: Choice[];
  right(): number[];
  /** Beside the question, and beside its answer. */
  figure?(): Figure;
  result?(): Figure;
  explanation(): Text;
  say: Text;
  /** What to add at the answer. */
  then(): Text;
  mistakes?: Text[];
  /** The same question, as it was asked before. */
  earlier?: Poll;
}

export function pollOn({
  id,
  title,
  question,
  choices,
  right,
}: Pick<Question, 'id' | 'title' | 'question' | 'choices' | 'right'>): Poll {
  return { about: aboutQuestion(id), name: title, question, choices, right };
}

/** A vote, the chance to talk it over, and the answer. */
export function questionSteps(given: Question, talking?: number): StepDraft[] {
  const { id, section, title, priority, needs, mistakes } = given;
  const poll = pollOn(given);
  const rightOnes = () => poll.choices.filter(({ number }) => poll.right().includes(number));
  const answer = () =>
    joined([rightOnes().length > 0 && notation`${listed(rightOnes().map(choiceName), 4)}.`, given.explanation()]);
  const ask: StepDraft = {
    ...{ id, section, title, priority, needs },
    seconds: 45,
    asks: [ANSWERS.to(id)],
    ...voting(poll, !poll.choices[0]?.isItem),
    slide: () => ({
      figure: given.figure?.(),
      blocks: [...lead(poll.question), ...(given.figure && poll.choices[0]?.isItem ? [] : [choicesOf(poll)])],
    }),
    notes: () => ({ say: given.say, answer: answer(), mistakes }),
  };
  const tell: StepDraft = {
    ...{ section, priority, needs },
    id: `${id}-answer`,
    group: id,
    title: message('question.answer-title', { title }),
    seconds: 30,
    reveals: [ANSWERS.to(id)],
    entry: { poll },
    slide(moment) {
      const bars = voteBars(moment, poll, true, given.earlier);
      const explained = callout(given.explanation(), 'good');
      if (given.result) return { figure: given.result(), blocks: [...explained, ...bars] };
      const right: SlideBlock = { kind: 'choices', choices: rightOnes() };
      return { blocks: [...aside(poll.question), ...(bars.length > 0 ? bars : [right]), ...explained] };
    },
    notes: () => ({ say: given.then(), answer: answer(), mistakes }),
  };
  return [ask, talkAbout(ask, talking), tell];
}

/** A question to think about and talk over, with no vote. */
export function openQuestion(
  step: Planned,
  question: Text,
  notes: StepDraft['notes'],
  more: (moment: Moment) => Partial<Slide> = () => ({}),
): StepDraft {
  return {
    ...step,
    timer: true,
    task: { kind: 'write', question },
    slide(moment) {
      const { blocks = [], ...rest } = more(moment);
      return { ...rest, blocks: [...lead(question), ...blocks, TIMER] };
    },
    notes,
  };
}
