import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { builtIn, language } from '../../electron/resources.ts';
import { strangersTo, stringsIn } from '../base/wording.ts';
import { expect, test } from './app.ts';
import { readPdfs } from './reading.ts';

// A page adds words as it draws, which no unit test sees. A word that is broken across lines is a stranger too.
test('a lesson is set to French, and its pack and slides are printed in whole French words', async ({
  app,
  folder,
}) => {
  const { language: _, course, ...exercise } = builtIn('04-french');
  await app.send({ type: 'use-exercise', exercise, source: null });
  await app.go('Exercise', 'Edit');
  await app.page.getByLabel('Part to edit').getByText('Lesson').click();
  await app.page.getByLabel('Language of the slides').selectOption({ label: 'French' });
  await app.answerDialogs(folder);
  await app.send({ type: 'export-pack' });
  await app.send({ type: 'share-lesson', votes: false });

  const names = readdirSync(folder).filter((name) => name.endsWith('.pdf'));
  expect(names).toHaveLength(7);
  const text = readPdfs(...names.map((name) => join(folder, name)))
    .flat()
    .map((page) => page.text)
    .join(' ');
  const [strangersIn, own] = [strangersTo(language('fr')), stringsIn(exercise)];
  // The pack's stamp is four hexadecimal digits.
  const strangers = strangersIn(text.replace(/\b[\dA-F]{4}\b/g, ''), own);
  // A label in a figure is drawn twice, for its halo, so its last word is read as one with its first.
  const isTwoWords = (word) =>
    [...word].some(
      (_, at) =>
        at > 1 && at < word.length - 1 && strangersIn(`${word.slice(0, at)} ${word.slice(at)}`, own).length === 0,
    );
  expect(strangers.filter((word) => !isTwoWords(word))).toEqual([]);
});
