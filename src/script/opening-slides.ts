import { verdictOn } from '../exercise/miscounts.ts';
import { readingOf } from '../exercise/reading.ts';
import { exampleOf, rulesOf } from '../exercise/rules.ts';
import type { Marker } from '../figures/plot.ts';
import { formatLength } from '../floor/lengths.ts';
import type { Stage } from '../lesson/lesson.ts';
import { focusOn, plotOf } from '../lesson/plots.ts';
import { pointIn, spotIn } from '../lesson/positions.ts';
import { counted, listed, quoted, shortened, tuple } from '../phrases.ts';
import { blockOf, JOBS } from '../roster/student.ts';
import { officialsOf, type Team, teamsOf } from '../roster/teams.ts';
import type { Item } from '../rounds/space.ts';
import { claimOn } from '../session/session.ts';
import { axisName } from '../text/axis.ts';
import { excerpt } from '../text/marked.ts';
import { type Audience, placedMarkers } from './audience.ts';
import type { Step } from './script.ts';
import { aside, type Block, callout, lead, type Slide, table } from './slide.ts';

export type Picture = Omit<Slide, 'kicker'>;

const LONGEST_PASSAGE = 620;

export function countsBlock(stage: Stage, ...rows: [label: string, values: readonly (number | null)[]][]): Block {
  return {
    kind: 'counts',
    axes: stage.axes.map(axisName),
    rows: rows.map(([label, values]) => ({ label, values: [...values] })),
  };
}

const headingOf = (item: Item) => (item.title ? `${item.label}: ${item.title}` : item.label);

export function welcome({ lesson: { exercise } }: Audience, { stage }: Step): Picture {
  const blocks = [lead(exercise.summary || 'Today, you are the documents.'), ...aside(exercise.credit)];
  return { heading: exercise.title || 'The floor exercise', plot: plotOf(stage), blocks };
}

export function rules({ lesson: { exercise } }: Audience, { stage }: Step): Picture {
  const example = exampleOf(stage.axes);
  const { text, counts } = readingOf(example, stage.axes);
  const marker: Marker = {
    id: 'example',
    kind: 'query',
    point: pointIn(stage, counts)!,
    label: 'The example',
    detail: tuple(counts),
  };
  return {
    heading: `Count ${counted(stage.axes.length, 'word').replace('2', 'two').replace('3', 'three')}, and you have a place`,
    plot: plotOf(stage, { markers: [marker] }),
    blocks: [
      { kind: 'list', lines: rulesOf(stage.axes, exercise.documents).map((rule) => shortened(rule, 110)) },
      { kind: 'passage', title: [{ text: example.title }], text: excerpt(text, 200) },
      countsBlock(stage, ['', counts]),
    ],
  };
}

function teamLines({ document, members, voters }: Team, most: number): string[] {
  if (members.length === 0) return ['An object stands in'];
  const named = members.filter((member) => member.name.trim());
  const names = named.map((member) => shortened(member.name, 40));
  const block = voters.length > 0 && most > 1 ? [`with seating block ${blockOf(document)}`] : [];
  if (names.length === 0) return [counted(members.length, 'person', 'people'), ...block];
  const room = most - block.length;
  const shown = names.slice(0, members.length > room && room > 1 ? room - 1 : room);
  return [
    ...shown,
    ...(members.length > shown.length && room > 1 ? [`and ${members.length - shown.length} more`] : []),
    ...block,
  ];
}

export function teams({ lesson: { cast }, students }: Audience): Picture {
  const most = cast.length <= 6 ? 6 : cast.length <= 12 ? 4 : cast.length <= 24 ? 2 : 1;
  const dealt = teamsOf(students, cast.length);
  const cards = cast.map((item, at) => {
    const lines = students.length > 0 ? teamLines(dealt[at]!, most) : [];
    const title = item.title || item.label;
    return most > 1 ? { item: item.number, title, lines } : { item: item.number, title: lines[0] ?? title, lines: [] };
  });
  const officials = officialsOf(students).filter((student) => student.name.trim());
  const jobs = officials.map((student) => `${JOBS[student.role].name}: ${shortened(student.name, 28)}`).join('   ·   ');
  const inTeams = students.length > cast.length + 2;
  const heading = inTeams ? 'Find your team' : `Find your ${cast[0]?.kind ?? 'document'}`;
  return {
    heading,
    blocks: [
      { kind: 'teams', teams: cards },
      ...aside(inTeams && most > 1 && jobs ? 'The first name in each team holds the marker.' : undefined),
      ...aside(jobs || 'The number is on your card.'),
    ],
  };
}

export function count({ lesson: { exercise } }: Audience, { stage }: Step): Picture {
  return {
    heading: `Count ${listed(stage.axes.map((axis) => quoted(axisName(axis))))}`,
    blocks: [
      { kind: 'timer' },
      countsBlock(stage, ['', stage.axes.map(() => null)]),
      { kind: 'list', lines: rulesOf(stage.axes, exercise.documents).map((rule) => shortened(rule, 160)) },
    ],
  };
}

function claimMarker(stage: Stage, item: Item, claim: number[]): Marker {
  return {
    id: 'claim',
    kind: 'ghost',
    number: item.number,
    point: pointIn(stage, claim)!,
    label: 'Your count',
    detail: tuple(claim),
    focus: true,
  };
}

export function claim(audience: Audience, { stage, placed }: Step, item: Item): Picture {
  const claimed = claimOn(audience.answers, item.number, stage.axes.length);
  return {
    heading: headingOf(item),
    plot: plotOf(stage, {
      markers: [...placedMarkers(audience, stage, placed), ...(claimed ? [claimMarker(stage, item, claimed)] : [])],
    }),
    blocks: [lead('What did you count?'), countsBlock(stage, ['', claimed ?? stage.axes.map(() => null)])],
  };
}

export function words(audience: Audience, { stage, placed }: Step, item: Item): Picture {
  const document = audience.lesson.exercise.documents[item.number - 1]!;
  const { title, text, counts, misses } = readingOf(document, stage.axes);
  const claimed = claimOn(audience.answers, item.number, stage.axes.length);
  const verdict = claimed && verdictOn(claimed, document, stage.axes);
  return {
    heading: `${item.label}: the words`,
    offstage: plotOf(stage, { markers: placedMarkers(audience, stage, placed) }),
    blocks: [
      { kind: 'passage', title: excerpt(title, 80), text: excerpt(text, LONGEST_PASSAGE) },
      claimed
        ? countsBlock(stage, ['You counted', claimed], ['The text has', counts])
        : countsBlock(stage, ['', counts]),
      ...callout(verdict && shortened(verdict.text, 130), verdict?.right ? 'good' : 'warn'),
      ...aside(shortened(misses.slice(0, 2).join(' '), 170)),
    ],
  };
}

export function walk(audience: Audience, { stage, placed }: Step, item: Item): Picture {
  const { point, twine, stepBack } = spotIn(stage, item)!;
  const show = (metres: number) => formatLength(metres, stage.plan.room.units);
  const claimed = claimOn(audience.answers, item.number, stage.axes.length);
  const wrong = claimed && claimed.join() !== item.vector.join() ? [claimMarker(stage, item, claimed)] : [];
  const rows = stage.plan.axes.map((axis, at) => ({
    items: [],
    label: at === 2 ? 'Height' : `Along ${axis.name}`,
    cells: [at === 2 && point[2] === 0 ? 'on the floor' : show(point[at]!)],
  }));
  return {
    heading: headingOf(item),
    plot: plotOf(stage, { markers: [...focusOn(placedMarkers(audience, stage, placed), [item]), ...wrong] }),
    blocks: [
      lead(`Walk to ${tuple(item.vector)}.`),
      table([], [...rows, { items: [], label: 'Twine', cells: [show(twine)] }]),
      ...aside(stepBack ? 'Put the marker down, and step back.' : undefined),
    ],
  };
}
