import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FLOOR } from '../samples.ts';
import { freshFolder, start } from './start.ts';

const paste = (text, purpose = 'texts') => ({ type: 'paste', purpose, text });
const TEXTS = 'The data went to the people.\n\nThe library has data.\n\nThe people built a library.';

test('a paste is previewed, and changes nothing until it is accepted', async () => {
  const user = await start().do(paste(TEXTS));
  expect(user.view.importing.preview.documents.map(({ counts }) => counts.join(''))).toEqual(['110', '101', '011']);
  expect(user.session.exercise).toEqual(FLOOR);
  await user.do({ type: 'accept-texts', chosen: [0, 1, 2], into: 'replace' });
  expect([user.session.exercise.documents.length, user.view.importing, user.view.draft]).toEqual([3, null, '']);
});

test('added texts get ids of their own, and a paste that was not all taken is kept', async () => {
  const user = await start().do(paste(TEXTS), { type: 'accept-texts', chosen: [0, 2], into: 'append' });
  expect(new Set(user.session.exercise.documents.map(({ id }) => id)).size).toBe(8);
  expect(user.view.draft).toBe(TEXTS);
});

test('a cancelled preview cannot be accepted', async () => {
  const user = await start().do(paste(TEXTS), 'cancel-import', { type: 'accept-texts', chosen: [0], into: 'replace' });
  expect(user.session.exercise).toEqual(FLOOR);
});

test('a class list gives its names, and nothing else of it is stored', async () => {
  const user = await start().do(paste('Name,Grade\nAda Byron,91\nAlan Turing,88', 'roster'));
  const names = user.view.importing.preview.entries.filter(({ student }) => student).map(({ name }) => name);
  await user.do({ type: 'accept-roster', names });
  expect([user.session.students.map(({ name }) => name), user.view.draft]).toEqual([['Ada Byron', 'Alan Turing'], '']);
});

test('a file that cannot be read is named, and closes its preview', async () => {
  const path = join(freshFolder(), 'broken.docx');
  writeFileSync(path, 'PK\u0003\u0004 cut off');
  const user = start();
  expect((await user.try({ type: 'open-files', purpose: 'texts', paths: [path] })).message).toContain('broken.docx');
  expect([user.view.importing, user.view.recent]).toEqual([null, undefined]);
});

test('a class list that was pasted as texts is questioned, and leaves no draft once it is opened as one', async () => {
  const user = await start().do(paste('Last name,First name,Grade\nByron,Ada,91\nTuring,Alan,88'));
  expect(user.view.importing.preview.otherKind).toBe(true);
  await user.do('open-as-other-kind');
  expect(user.view.importing.preview.entries.map(({ name }) => name)).toEqual(['Ada Byron', 'Alan Turing']);
  expect(user.view.draft).toBe('');
});

const WORKSHEET =
  'Goal: rank texts.\n\nRead on.\n\nDoc 1\n\nSome data.\n\nDoc 2\n\nSome people.\n\nWho is near?\n\nWho wins?';

test('a worksheet’s goal and questions are offered, and those that are ticked come and go with its texts', async () => {
  const user = await start().do(paste(WORKSHEET));
  const { offers, leftOut } = user.view.importing.preview;
  expect([offers.map(({ part }) => part), leftOut]).toEqual([['opening', 'distance', 'queries'], ['Read on.']]);
  await user.do({ type: 'accept-texts', chosen: [0, 1], into: 'replace', offers: [0, 2] });
  expect(user.session.exercise.script.added.map(({ text }) => text)).toEqual(['Rank texts.', 'Who wins?']);
  await user.do('undo');
  expect(user.session.exercise).toEqual(FLOOR);
});

test('a preview cuts a long text between words', async () => {
  const user = await start().do(paste(`${'Everybody counts. '.repeat(40)}\n\nSome data.`));
  expect(user.view.importing.preview.documents[0].opening).toMatch(/ (Everybody|counts\.)…$/);
});
