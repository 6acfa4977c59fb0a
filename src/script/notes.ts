import { miscountsOf } from '../exercise/miscounts.ts';
import { exampleOf } from '../exercise/rules.ts';
import { formatLength } from '../floor/lengths.ts';
import { comparableTo, type Lesson, type Stage } from '../lesson/lesson.ts';
import { closestPairs } from '../lesson/neighbours.ts';
import { adviceFor, moveOf, moveText, movesNobody, tapeReading } from '../lesson/positions.ts';
import { changeOf, marginNote, outcomeOf } from '../lesson/rankings.ts';
import { figure, listed, tuple } from '../phrases.ts';
import { ask, ranking } from '../rounds/answer.ts';
import type { Item } from '../rounds/space.ts';
import { tally } from '../text/count.ts';
import { length, scaled, unit } from '../vectors/vector.ts';
import { exitOf } from './exit.ts';
import type { Phase, Step } from './script.ts';

/** For the instructor alone. */
export interface Notes {
  say: string;
  answer?: string;
  mistakes?: string[];
}

const SAY_OF_DOCUMENT = {
  claim: 'Ask the team for its numbers, and type them in. Do not say yet whether they are right.',
  words: 'Count the highlighted words aloud together. A wrong count is useful: it shows that the rule is a choice.',
  walk: 'Give the team its slips. The holder walks along the first axis, then the second, then lifts the marker. The point is the marker, not the person.',
};

const SAY_OF_QUERY: Record<Phase, string> = {
  predict: 'Read the query aloud. Everybody commits to an answer first; then take a show of hands and type it in.',
  place: 'Let the class count the query, and send the carrier to that spot.',
  measure: 'The measurer runs the tape from marker to marker, through the air. Type in a reading or two.',
  reveal: 'Ask whether the winner is the text that somebody typing this would want.',
};

function documentNotes({ exercise }: Lesson, stage: Stage, item: Item, kind: keyof typeof SAY_OF_DOCUMENT): Notes {
  const mistakes =
    kind === 'walk'
      ? ['Swapping the two floor axes.', 'Letting the twine sag, which makes it look too short.']
      : miscountsOf(exercise.documents[item.number - 1]!, stage.axes)
          .slice(0, 4)
          .map(({ counts, cause }) => `${tuple(counts)}: ${cause}.`);
  return { say: SAY_OF_DOCUMENT[kind], answer: `${item.label} is at ${tuple(item.vector)}.`, mistakes };
}

function queryNotes(stage: Stage, text: string, phase: Phase): Notes {
  const answer = ask(stage.space, text);
  const before = comparableTo(stage);
  const change = before && changeOf(before, ask(before.space, text), stage, answer);
  const readings = ranking(answer, stage.measure)
    .slice(0, 3)
    .flatMap(({ item }) => {
      const metres = tapeReading(stage, answer, item);
      return metres === null ? [] : `${formatLength(metres, stage.plan.room.units)} to ${item.label}`;
    });
  const usual = stage.previous
    ? 'Assuming that the winner must change. Often only the order behind it does.'
    : 'Measuring along the floor, which leaves out the height.';
  return {
    say:
      phase === 'reveal' && change
        ? 'Ask which of the two winners is the better answer, and what made the difference.'
        : phase === 'place' && answer.path
          ? 'The carrier starts at the origin. Each word in turn shows its twine, and the carrier copies that step.'
          : SAY_OF_QUERY[phase],
    answer: [outcomeOf(stage, answer), change, readings.length > 0 && `Tape: ${readings.join('; ')}.`]
      .filter(Boolean)
      .join(' '),
    mistakes: [marginNote(stage, answer) ?? [], usual].flat(),
  };
}

function walkingNotes(stage: Stage): Notes {
  const moves = stage.space.items.flatMap((item) => {
    const move = moveOf(stage, item);
    return move ? `${item.label}: ${moveText(move, stage)}` : [];
  });
  const say =
    stage.form === 'unit'
      ? 'Hand out the second slips. Everybody slides along their own twine to its second mark, and keeps it pointing the same way.'
      : stage.choice.notes || 'Hand out this round’s slips, and let everybody walk at once.';
  const advice = adviceFor(stage).map(({ text, remedy }) => `${text} ${remedy}`);
  return {
    say,
    answer: movesNobody(stage)
      ? 'This round moves nobody.'
      : moves.length > 0
        ? `${listed(moves, 8)}.`
        : stage.choice.moral,
    mistakes: [
      ...(stage.form === 'unit' ? ['Walking in without changing height. The marker follows the twine.'] : []),
      ...advice.slice(0, 2),
    ],
  };
}

export function notesOn(lesson: Lesson, { scene, stage }: Step): Notes {
  switch (scene.kind) {
    case 'welcome':
      return {
        say: 'Show the taped axes and the origin. Today each text becomes a place in this room, and searching becomes measuring.',
      };
    case 'rules':
      return {
        say: 'Count the example together, then walk to its point yourself, so that everybody has seen it done once.',
        answer: `The example is at ${tuple(tally(exampleOf(stage.axes).text, stage.axes).counts)}.`,
        mistakes: stage.round.mistakes,
      };
    case 'teams':
      return { say: 'Hand out the cards. Keep the slips back: they hold the answers.' };
    case 'count':
      return {
        say: 'Everybody counts alone first, then the team agrees on one answer.',
        answer: `${listed(
          stage.space.items.map((item) => `${item.label} ${tuple(item.vector)}`),
          12,
        )}.`,
        mistakes: stage.round.mistakes,
      };
    case 'claim':
    case 'words':
    case 'walk':
      return documentNotes(lesson, stage, scene.item, scene.kind);
    case 'everyone':
      return walkingNotes(stage);
    case 'neighbours':
      return {
        say: scene.revealed
          ? 'Nobody told the floor what the texts mean. Ask where the geometry agrees with their reading, and where it does not.'
          : 'Let the holders point first, then ask two of them to read from their cards.',
        answer: `Closest: ${closestPairs(stage, 3)
          .map((pair) => `${pair.other.label} and ${pair.item.label} (${figure(pair[stage.measure], 2)})`)
          .join('; ')}.`,
        mistakes: ['Judging by where people’s feet are. Two markers can be far apart in height.'],
      };
    case 'query':
      return queryNotes(stage, scene.text, scene.phase);
    case 'doubling':
      return {
        say: `Ask ${scene.item.label} to pay out as much twine again. Is it now about something else? Let the class propose the remedy.`,
        answer: `It moves from ${tuple(scene.item.vector)} to ${tuple(scaled(scene.item.vector, 2))}. Distance mixes up topic and length; direction is topic alone.`,
        mistakes: ['Proposing to cut every text to one length, which throws words away.'],
      };
    case 'formula':
      return {
        say: 'This is Pythagoras, once for the floor and once for the height. Calculators now do it for their own teams.',
        answer: `${listed(
          stage.space.items.map(
            (item) =>
              `${item.label} ÷ ${figure(length(item.vector), 2)} = ${tuple(unit(item.vector) ?? item.vector, 2)}`,
          ),
          6,
        )}.`,
        mistakes: ['Dividing by the sum of the counts.', 'Forgetting the square root.'],
      };
    case 'idea':
      return { say: scene.next.round.say, answer: scene.next.choice.moral, mistakes: scene.next.round.mistakes };
    case 'exit':
      return {
        say:
          lesson.exercise.notes || 'Everybody writes an answer on the back of their card, and hands it in at the door.',
        answer: exitOf(lesson, stage).answer,
      };
  }
}
