import { describe, expect, test } from 'vitest';
import * as resources from '../../electron/resources.ts';
import { jobOf } from '../../src/app/pack.ts';
import { languageFrom } from '../../src/base/format/language.ts';
import { labelled, listedNumbers } from '../../src/base/format/lists.ts';
import { fixed } from '../../src/base/format/numbers.ts';
import { translated } from '../../src/base/format/phrase.ts';
import { tally } from '../../src/base/text/count.ts';
import { regionOf } from '../../src/model/region.ts';
import { languageTagOf, newSession } from '../../src/model/session/session.ts';
import { classroomOf } from '../../src/script/classroom.ts';
import { partsOf } from '../../src/views/paper/pack.ts';
import { stampOf } from '../../src/views/paper/stamp.ts';
import { strangersTo, stringsIn } from '../base/wording.ts';
import { edited, FLOOR, ROOMS, scriptFor, sessionWith } from '../samples.ts';
import { complete, pageFor, studyOf } from './self-study.ts';

const BUILT_IN = resources.builtInIds().map((id) => [id, resources.builtIn(id)]);
const TRANSLATIONS = resources.languageTags().filter((tag) => !tag.startsWith('en-'));
const floorIn = (tag) => BUILT_IN.find(([, { language }]) => language === tag)?.[1];

/** Fields that tell a page how to draw, and are never shown. */
const UNSEEN =
  /^(id|kind|key|language|from|to|triangles|winners|others|tone|units|window|section|audience|form|stage|forms)$/;
const STAGE_ID = /^([a-z-]+-)?\d+-(raw|unit)$/;
const isSeen = (field) => !UNSEEN.test(field);

/** The slides, the notes, the pack and the student's page, written out. */
function lessonWritten(exercise, language) {
  const session = edited(sessionWith(exercise), { type: 'set-class', names: new Array(24).fill('X') });
  const [lesson, classroom] = [resources.lessonFor(session), classroomOf(session)];
  const { steps } = scriptFor(session);
  const { file, study } = studyOf(exercise, undefined, language);
  const slides = translated(
    steps.map((step) => step.slide(classroom)),
    language,
  );
  const rest = [
    translated(
      steps.map((step) => [step.section, step.title, step.notes(classroom)]),
      language,
    ),
    partsOf(lesson, session)
      .map((part) => jobOf(part, lesson, session, language))
      .map(({ printable, rows }) => [printable, rows]),
    translated(complete(study), languageFrom(file.language)),
  ];
  const lines = stringsIn([slides, rest], isSeen).filter((line) => !STAGE_ID.test(line));
  return { slides, text: lines.join('\n'), stamp: stampOf(lesson).code };
}

/** The words that a lesson takes from its own texts, from the sample book, and from the pretrained vectors. */
function wordsOwnedBy(exercise, slides) {
  const { sample, wordVectors } = resources.dataFor(exercise);
  const texts = stringsIn(exercise, (field) => isSeen(field) && field !== 'course');
  const hasTrigrams = exercise.rounds.some(({ kind }) => kind === 'trigrams');
  const trigrams = hasTrigrams
    ? texts.flatMap((text) => [...` ${text}`].map((_, at) => ` ${text}`.slice(at, at + 3)))
    : [];
  const figures = wordVectors ? slides.flatMap(({ figure }) => figure?.blocks ?? []) : [];
  const found = figures.map(({ rows = [], columns }) => [rows.map(({ label }) => label), columns]);
  return [...texts, ...trigrams, ...stringsIn([sample, found])];
}

describe.each(TRANSLATIONS)('in %s', (tag) => {
  const language = resources.language(tag);
  const strangersIn = strangersTo(language);

  test('the floor exercise has the vectors and the queries of the English one', () => {
    const pointsOf = ({ documents, queries, example, axes }) =>
      [...documents, ...queries, { text: example }].map(({ text }) => tally(text, axes).counts.join(''));
    expect(pointsOf(floorIn(tag)).slice(0, 6)).toEqual(['013', '530', '513', '060', '600', '122']);
    expect(pointsOf(floorIn(tag))).toEqual(pointsOf(FLOOR));
  });

  test.each(BUILT_IN.filter(([, exercise]) => (exercise.language ?? tag) === tag))(
    '%s has no English but its own texts',
    (_, exercise) => {
      const { slides, text, stamp } = lessonWritten({ ...exercise, language: tag }, language);
      // The student of `complete` writes "Secret".
      expect(strangersIn(text, [...wordsOwnedBy(exercise, slides), stamp, 'Secret'])).toEqual([]);
    },
  );

  test('no number has a decimal point, or a comma after its decimal comma', () => {
    const { text } = lessonWritten(floorIn(tag), language);
    expect(text).toContain('0,956');
    expect(text.match(/.*(\d\.(?!000)\d|\d,\d+, (Doc|\d)|[“”]).*/g)).toBeNull();
  });
});

test('a list of decimals is parted by what the language does not use within them', () => {
  const list = listedNumbers([0.5, 0.25, 1].map((value, at) => labelled('ABC'[at], fixed(value, 2))));
  expect(['en-GB', 'en-US', 'es'].map((tag) => list.in(resources.language(tag)))).toEqual([
    'A 0.50, B 0.25 and C 1.00',
    'A 0.50, B 0.25, and C 1.00',
    'A: 0,50; B: 0,25; C: 1,00',
  ]);
});

test.each(['en-US', ...TRANSLATIONS])('the student’s page of the floor exercise in %s is under 600 kB', (tag) => {
  expect(Buffer.byteLength(pageFor(floorIn(tag) ?? FLOOR, resources.language(tag)))).toBeLessThan(600_000);
});

test('a lesson with no language is in the English of the region', () => {
  const tagIn = (country, exercise) => {
    const { paper, english } = regionOf(country);
    return languageTagOf(newSession(exercise, ROOMS.seminar, 0, { paper, english }));
  };
  expect([tagIn('US', FLOOR), tagIn('GB', FLOOR), tagIn('US', floorIn('fr'))]).toEqual(['en-US', 'en-GB', 'fr']);
});
