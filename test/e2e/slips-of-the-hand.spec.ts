import { statSync } from 'node:fs';
import { expect, test } from './app.ts';
import { caretTo } from './reading.ts';

test('a double click deletes one thing, and adds one latecomer', async ({ app }) => {
  const { page } = app;
  const button = (name) => page.getByRole('button', { name, exact: true });
  await app.go('Exercise', 'Edit');
  await button('Remove Doc 1').dblclick({ delay: 60 });
  await app.send({ type: 'set-class', names: ['Ada', 'Ben'] });
  await app.go('Class');
  await page.getByLabel('A latecomer’s name').fill('Cy');
  await button('Add the latecomer').dblclick({ delay: 60 });
  await page.getByLabel('A latecomer’s name').press('Enter');
  const { exercise, students } = await app.view();
  expect([exercise.documents.length, students.map(({ name }) => name)]).toEqual([5, ['Ada', 'Ben', 'Cy']]);

  for (let count = 0; count < 2; count++) await app.send({ type: 'new-session' });
  await app.go('Sessions');
  await button('Delete').dblclick({ delay: 60 });
  await expect(button('Deleted (1)')).toBeVisible();

  await app.go('Exercise', 'Library');
  await button('Bin…').click();
  await button('Add to this exercise').click();
  await expect(page.getByText('The bin is empty.')).toBeVisible();
  expect((await app.view()).exercise.documents.at(-1).title).toBe('The Reading Room');
});

test('a paste outlives a cancelled preview, Esc and a restart', async ({ start }) => {
  const text = 'Data about people.\n\nA library of data.';
  const app = await start();
  await app.go('Exercise', 'Edit');
  await app.page.getByRole('button', { name: 'Paste texts' }).click();
  await app.page.keyboard.insertText(text);
  await app.page.getByRole('button', { name: 'Preview' }).click();
  await app.page.getByRole('button', { name: 'Use these 2 documents' }).waitFor();
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByRole('dialog').getByRole('textbox')).toHaveValue(text);
  await app.page.keyboard.press('Escape');
  await app.close();

  const { page, home } = await start();
  await page.getByRole('button', { name: 'Paste texts' }).click();
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('button', { name: 'Use these 2 documents' }).click();
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  if (process.platform !== 'win32') expect(statSync(home).mode & 0o077).toBe(0);
});

test('a holder is named from the class, added to it or corrected', async ({ app }) => {
  const { page } = app;
  const holder = (number) => page.getByLabel(`Student holding Doc ${number}`);
  const names = async () => (await app.view()).students.map(({ name }) => name);
  async function name(typed) {
    await holder(1).clear();
    await holder(1).pressSequentially(typed);
    await page.keyboard.press('Enter');
  }
  await app.send({ type: 'set-class', names: ['Ada Okoro', 'Ben Smith'] });
  await name('Ben Smith');
  await expect(holder(2)).toHaveValue('Ada Okoro');
  await name('Ben Smyth');
  await page.getByRole('button', { name: 'Correct the name' }).click();
  await expect(holder(1)).toHaveValue('Ben Smyth');
  await name('Cy Young');
  await page.getByRole('button', { name: 'Add Cy Young' }).click();
  await expect.poll(names).toEqual(['Ada Okoro', 'Ben Smyth', 'Cy Young']);
});

test('one query or sentence from the room follows another, and each can be removed', async ({ app }) => {
  const { page } = app;
  await app.go('Teach');
  await page.getByLabel('A query from the room').waitFor();
  await page.keyboard.type('qlibrary\nqpeople\n', { delay: 20 });
  await page.getByRole('button', { name: 'Place a sentence' }).click();
  await page.getByLabel('A student’s sentence').pressSequentially('Some data.\nMore people.\n', { delay: 20 });
  await page.getByRole('button', { name: 'Remove library' }).click();
  await expect(page.getByRole('list', { name: 'Tried' }).getByRole('listitem')).toHaveText([
    'people',
    'Some data.',
    'More people.',
  ]);
});

test('Enter takes all that was typed, though the last keys have not been answered', async ({ app }) => {
  const { page } = app;
  await app.go('Teach');
  const field = page.getByLabel('A query from the room');
  await field.fill('libra');
  await expect.poll(async () => (await app.view()).live?.text).toBe('libra');
  await field.evaluate((input: HTMLInputElement) => {
    input.value = 'library';
    input.dispatchEvent(new Event('input', { bubbles: true }));
    input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  });
  await expect(page.getByRole('list', { name: 'Tried' }).getByRole('listitem')).toHaveText(['library']);
});

test('typing in a class’s record asks once, and a cancel leaves the field as it was', async ({ app }) => {
  const { page } = app;
  const title = page.getByLabel('Title of Doc 1');
  await app.send({ type: 'claim', document: 1, counts: [0, 1, 3] });
  await app.go('Exercise', 'Edit');
  await caretTo(title, 'end');
  await page.keyboard.type('s');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(title).toHaveValue('The Reading Room');
  await caretTo(title, 'end');
  await page.keyboard.type('s');
  await page.getByRole('button', { name: 'Continue with this class' }).click();
  await expect(title).toBeFocused();
  await page.keyboard.type(' here');
  await expect.poll(async () => (await app.view()).exercise.documents[0].title).toBe('The Reading Rooms here');
});
