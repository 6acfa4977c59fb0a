import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Catalogue, ENGLISH, Language } from '../src/base/format/language.ts';
import { eachOnce, memoize } from '../src/base/memoize.ts';
import { type Lesson, lessonOf, resourcesOf } from '../src/engine/lesson.ts';
import type { ResourceData, SampleCorpus } from '../src/engine/rounds/round.ts';
import type { Exercise } from '../src/model/exercise/schema.ts';
import type { Session } from '../src/model/session/schema.ts';
import { EXTENSION } from '../src/model/session/session.ts';
import type { PageCode } from '../src/views/student/page.ts';
import { ROOT } from './root.ts';

const EXERCISES = join(ROOT, 'resources', 'exercises');
const FIRST_EXERCISE = '01-floor-exercise';

/** In the order of their file names, which is the order to teach them in. */
export function builtInIds(): string[] {
  return readdirSync(EXERCISES)
    .map((name) => name.replace(`.${EXTENSION}`, ''))
    .sort();
}

/** The tests validate these files, so a launch need not. */
export function builtIn(id = FIRST_EXERCISE): Exercise {
  return (JSON.parse(readFileSync(join(EXERCISES, `${id}.${EXTENSION}`), 'utf8')) as { exercise: Exercise }).exercise;
}

// Each is read on first use, since most lessons need neither.
const wordVectors = memoize(() => readFileSync(join(ROOT, 'resources', 'word-vectors.bin')));
export const sample = memoize(
  () => JSON.parse(readFileSync(join(ROOT, 'out', 'main', 'sample.json'), 'utf8')) as SampleCorpus,
);

export const pageCode = eachOnce(
  (page: string) => JSON.parse(readFileSync(join(ROOT, 'out', 'main', `${page}-page.json`), 'utf8')) as PageCode,
);

/** The very same data for the same needs, so that it is sent to a window only once. */
const dataOf = eachOnce((needed: string): ResourceData => ({
  ...(needed.includes('wordVectors') && { wordVectors: wordVectors() }),
  ...(needed.includes('sample') && { sample: sample() }),
}));

export function dataFor(...exercises: Exercise[]): ResourceData {
  return dataOf([...new Set(exercises.flatMap(resourcesOf))].sort().join());
}

export function lessonFor({ exercise, room }: Pick<Session, 'exercise' | 'room'>): Lesson {
  return lessonOf(exercise, room, dataFor(exercise));
}

const LANGUAGES = join(ROOT, 'resources', 'languages');
const languages = new Map([[ENGLISH.tag, ENGLISH]]);

export const languageTags = memoize(() =>
  [ENGLISH.tag, ...readdirSync(LANGUAGES).map((name) => name.replace('.json', ''))].sort(),
);

export function language(tag: string): Language {
  if (!languages.has(tag) && languageTags().includes(tag))
    languages.set(
      tag,
      new Language(tag, JSON.parse(readFileSync(join(LANGUAGES, `${tag}.json`), 'utf8')) as Catalogue),
    );
  return languages.get(tag) ?? ENGLISH;
}
