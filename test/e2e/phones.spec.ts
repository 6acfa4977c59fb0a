import { WebSocket } from 'ws';
import { expect, test } from './app.ts';
import { violationsOn } from './browser/accessibility.ts';
import { openBrowser } from './browser/browser.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function send(page, ...values) {
  const form = page.locator('form').first();
  for (const [at, value] of values.entries()) await form.getByRole('textbox').nth(at).fill(`${value}`);
  await button(form, 'Send').click();
  await expect(form.getByRole('status')).toContainText('Sent.');
}

async function vote(page, name) {
  await page.getByRole('radio', { name }).check();
  await expect(page.locator('form').first().getByRole('status')).toContainText('Sent.');
}

test('a class answers from its phones, through a reload, a latecomer, a wrong code, an oversized message and a kill', async ({
  start,
}) => {
  let app = await start();
  const browser = await openBrowser();
  try {
    const go = (step) => app.send({ type: 'go', step });
    await app.send({ type: 'set-class', names: ['Ada Okoro', 'Ben Smith', 'Chloé Martin'] });
    await app.send({ type: 'set-options', changes: { windowed: true } });
    await app.go('Teach');
    await button(app.page, 'Phones and the network').click();
    await app.page.getByLabel('This computer’s address').selectOption('127.0.0.1');
    await button(app.page, 'Check with one phone').click();
    await expect(app.page.getByText('Waiting for a phone…')).toBeVisible();
    const { place, code } = (await app.view()).joining;
    expect(place).toMatch(/^127\.0\.0\.1:/);

    const traffic = [];
    async function phoneAt(name, address = `http://${place}/#${code}`) {
      const page = await browser.page(name);
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.push(payload)));
      traffic.push(await (await page.goto(address)).text());
      return page;
    }
    const first = await phoneAt('first');
    await expect(heading(first)).toHaveText('You are in');
    await expect(app.page.getByText('1 phone got through.')).toBeVisible();

    await app.page.getByRole('dialog').getByRole('button', { name: 'Invite phones' }).dblclick();
    const projector = await app.projector();
    await expect(heading(projector)).toHaveText('Scan to join');
    await expect(projector.getByText(`Code ${code}`)).toBeVisible();

    const second = await phoneAt('second', `http://${place}/`);
    await second.getByLabel('The code on the screen').fill(code === '000000' ? '000001' : '000000');
    await button(second, 'Join').click();
    await expect(second.getByText('That is not the code')).toBeVisible();
    await second.getByLabel('The code on the screen').fill(`${code.slice(0, 3)} ${code.slice(3)}`);
    await button(second, 'Join').click();
    await expect(projector.getByText('2 phones have joined')).toBeVisible();
    await expect(second.getByRole('combobox')).toHaveValue('2');
    await second.getByRole('combobox').selectOption({ label: 'Doc 1, The Reading Room' });

    await go('concept-length-before');
    await vote(first, 'a better match');
    await vote(first, 'a worse match');
    await vote(second, 'a better match');
    await expect(projector.getByText('2 of 2 answered')).toBeVisible();
    await expect(projector.locator('.bars')).toHaveCount(0);

    await go('why');
    await send(first, '<b>Count</b> the words');
    await expect(projector.getByText('1 of 2 answered')).toBeVisible();
    await expect(projector.getByText('the words')).toHaveCount(0);
    await app.page.getByRole('list', { name: 'They wrote' }).getByRole('button').click();
    await expect(projector.getByText('“<b>Count</b> the words”')).toBeVisible();

    await go('teams');
    await expect(projector.getByText('Ada Okoro')).toBeVisible();
    await go('count');
    await send(first, 0, 1, 3);
    await send(second, 0, 1, 2);
    expect(await violationsOn(second)).toEqual([]);
    await second.reload();
    await expect(second.getByRole('textbox', { name: 'library' })).toHaveValue('2');

    await go('1-raw-walk');
    await expect(second.getByText('You counted (0, 1, 2).')).toBeVisible();
    const late = await phoneAt('late');
    await expect(late.getByText('Your text is Doc 2.')).toBeVisible();
    for (const [word, count] of Object.entries({ data: '5', people: '3' }))
      await late.getByRole('textbox', { name: word }).first().fill(count);
    await button(late, 'Send').first().click();
    await expect(late.getByText('You counted (5, 3, 0).')).toBeVisible();
    await go('matrix');
    await expect(projector.locator('.callout')).toContainText(
      'Right on 2 of 3 phones. Of the others, 1 had (0, 1, 2) for Doc 1. Probably missed',
    );
    await expect(projector.locator('.cloud')).toHaveCount(3);
    await expect(second.locator('.remark')).toContainText('Not this time.');

    const noisy = new WebSocket(`ws://${place}/socket?code=${code}&key=${'n'.repeat(20)}`, {
      origin: `http://${place}`,
    });
    await new Promise((resolve) => noisy.once('message', resolve));
    noisy.send('x'.repeat(20_000));
    expect(await new Promise((resolve) => noisy.once('close', resolve))).toBe(1009);

    await go('1-raw-predict-q3');
    await vote(first, 'Community Librarian');
    await vote(second, 'Digital Library');
    await app.send({ type: 'vote', poll: 'nearest', stage: '1-raw', query: 'data library', item: 3, hands: 4 });
    await app.send({ type: 'undo' });
    await app.send({ type: 'redo' });
    await late.getByText('Suggest a query').click();
    await late.getByRole('textbox', { name: 'Suggest a query' }).fill('people data');
    await button(late, 'Send').click();
    await expect(app.page.getByRole('list', { name: 'Suggested queries' })).toContainText('people data');

    await app.kill();
    await expect(first.getByText('Reconnecting…')).toBeVisible();
    await late.getByRole('radio', { name: 'Digital Library' }).check();
    app = await start();
    await expect(first.getByText('Reconnecting…')).toBeHidden();
    await expect(first.getByRole('radio', { name: 'Community Librarian' })).toBeChecked();
    await expect(late.locator('form').first().getByRole('status')).toContainText('Sent.');

    await app.send({ type: 'present' });
    await app.send({ type: 'vote-again' });
    const again = await app.projector();
    await expect(again.locator('.bars .value')).toHaveText([/6$/, /1$/]);
    await vote(second, 'Community Librarian');
    await go('1-raw-reveal-q3');
    await expect(second.locator('.remark')).toHaveText([/Not this time/, /Right/]);
    expect(await violationsOn(second)).toEqual([]);

    await go('concept-length');
    await vote(first, 'just as good');
    await app.send({ type: 'end' });
    await expect(heading(first)).toHaveText('The lesson has ended');
    await expect(fetch(`http://${place}/`)).rejects.toThrow();

    expect(traffic.join()).not.toMatch(/Okoro|Stand on the origin|Doubling every count/);
    expect(browser.errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
