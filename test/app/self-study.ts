import { expect } from 'vitest';
import * as resources from '../../electron/resources.ts';
import { lessonPageOf } from '../../src/app/student/lesson-page.ts';
import { SelfStudy } from '../../src/app/student/self-study.ts';
import { ENGLISH } from '../../src/base/format/language.ts';
import { anAnswerTo } from './phones.ts';

export const pageFor = (exercise, language = ENGLISH) => lessonPageOf(exercise, language, resources);
const fileIn = (page) => JSON.parse(/id="data">(.*?)<\/script>/s.exec(page)[1]);

export function studyOf(exercise, saved = { record: null, result: null }, language = ENGLISH) {
  const file = fileIn(pageFor(exercise, language));
  const save = (record, result) => Object.assign(saved, { record, result });
  const study = new SelfStudy(file, resources.dataFor(exercise), {
    room: 4096,
    load: () => saved.record,
    save,
    random: () => 0.3,
  });
  return { file, study, saved };
}

/** Gets everything wrong until it is shown the working. Returns each view on the way. */
export function complete(study) {
  const views = [];
  while (study.view().lesson) {
    const { id, asked } = study.view().lesson;
    if (asked.some(({ prompt }) => prompt.kind !== 'write')) {
      study.perform({ type: 'next' });
      expect(study.view().lesson.id).toBe(id);
    }
    for (const number of [98, 99]) {
      for (const { key, prompt } of asked) study.perform({ type: 'answer', key, answer: anAnswerTo(prompt, number) });
      if (asked.length > 0 || number === 99) views.push(study.view());
    }
    study.perform({ type: 'next' });
    expect(study.view().lesson?.id).not.toBe(id);
  }
  for (const section of ['practice', 'explore', 'summary'])
    views.push((study.perform({ type: 'open', section }), study.view()));
  return views;
}
