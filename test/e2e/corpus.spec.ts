import AxeBuilder from '@axe-core/playwright';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app.ts';

const THEMES = [
  ['whale', 'ship', 'harpoon', 'sea', 'captain', 'sails'],
  ['wheat', 'plough', 'barn', 'harvest', 'farmer', 'fields'],
  ['senate', 'treaty', 'vote', 'law', 'nation', 'taxes'],
];

/** Paragraphs on three themes in turn. The first starts like a formula, and only it has a narwhal. */
function writeCorpus(path, paragraphs, words) {
  let seed = 7;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const word = (theme) => ['the', 'of', `w${random(4000)}`, ...THEMES[theme % 3]][random(9)];
  const texts = Array.from(
    { length: paragraphs },
    (_, at) => `${Array.from({ length: words }, () => word(at)).join(' ')}.`,
  );
  writeFileSync(path, [`=narwhal ${texts[0]}`, ...texts.slice(1)].join('\n\n'));
  return path;
}

const tab = (page, name) => page.getByRole('group', { name: 'Corpus' }).getByRole('button', { name }).click();

async function exported(app, path, entry) {
  await app.answerDialogs(path);
  await app.page.getByRole('button', { name: 'Export' }).click();
  await app.page.getByRole('button', { name: entry }).click();
  await expect.poll(() => existsSync(path), { intervals: [50] }).toBe(true);
  return readFileSync(path, 'utf8');
}

/** Whatever on a slide is too small for 24 px at 1080p, or lies beyond it. */
function faultsOn(projector) {
  return projector.evaluate(() => {
    const least = 24 * Math.min(innerWidth / 1920, innerHeight / 1080);
    const bottom = document.querySelector('.result').getBoundingClientRect().bottom + 1;
    return [...document.querySelectorAll('.result :is(p, h2, td, th, li, text):not(.unseen *)')]
      .filter((each) => {
        const box = each.getBoundingClientRect();
        return parseFloat(getComputedStyle(each).fontSize) < least || box.bottom > bottom || box.right > innerWidth;
      })
      .map((each) => each.textContent);
  });
}

test('a corpus is opened, explored, projected, exported and sent to the floor', async ({ app, folder }) => {
  const { page } = app;
  await app.go('Corpus');
  await expect(page.getByText(/^The exercise’s \d+ documents/)).toBeVisible();

  await app.answerDialogs(writeCorpus(join(folder, 'themes.txt'), 300, 30));
  await page.getByRole('button', { name: 'Open' }).click();
  await page.getByRole('button', { name: 'Files…' }).click();
  await page.getByRole('button', { name: 'Explore as a corpus' }).click();
  await expect(page.getByText('300 documents, 9,001 words')).toBeVisible();
  await page.getByRole('button', { name: 'Project' }).click();
  const projector = await app.projector();
  await app.resize('projector', 1024, 768);

  await page.getByLabel('Drop stop words').check();
  await expect(projector.getByText(/300 documents × [\d,]+ terms \(was/)).toBeVisible();
  await page.getByLabel('Term to find').fill('narwhal');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-figure] text', { hasText: /^\s*narwhal\s*$/ })).toBeVisible();
  await page.getByRole('group', { name: 'Matrix' }).press('End');
  for (const window of [page, projector])
    await expect(window.getByRole('img', { name: /Heat map of documents \d+ to 300/ })).toBeVisible();

  await tab(page, 'Search');
  await page.getByLabel('Query').fill('');
  await page.getByLabel('Query').pressSequentially('narwhal zebra');
  await expect(projector.getByText('In no document: “zebra”.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Cosine' }).getByRole('listitem').first()).toContainText(
    'Doc 1 =narwhal',
  );
  expect(await exported(app, join(folder, 'results.csv'), 'Search results')).toContain(
    `narwhal zebra,Cosine,1,1,"'=narwhal`,
  );

  await tab(page, 'Cloud');
  await page.getByLabel('Document', { exact: true }).fill('1');
  await expect(projector.getByRole('heading', { name: 'Nearest to Doc 1' })).toBeVisible();
  const drawn = await exported(app, join(folder, 'cloud.svg'), 'Cloud (SVG)');
  expect(drawn.match(/0 1,0 0,-0.01z/g)).toHaveLength(300);

  for (const [name, heading] of [
    ['Matrix', 'Every word'],
    ['Search', 'One query'],
    ['Switches', 'What counts'],
    ['Words', 'The company'],
    ['Statistics', 'A few words'],
    ['Cloud', 'three topics'],
  ]) {
    await tab(page, name);
    await expect(projector.getByRole('heading', { level: 1 })).toContainText(heading);
    await expect.poll(() => faultsOn(projector)).toEqual([]);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const axe = new AxeBuilder({ page }).setLegacyMode().include('main');
      expect((await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze()).violations).toEqual([]);
    }
  }

  await page.getByRole('button', { name: 'Pick all' }).click();
  await page.getByRole('button', { name: 'Send 11 to the floor' }).click();
  await page.getByRole('button', { name: 'Make the exercise' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('From themes');
  await expect(page.getByText(/^11 documents, on (\w+), (\w+) and (\w+)$/)).toBeVisible();

  await app.go('Corpus');
  await page.getByRole('button', { name: 'Open' }).click();
  await page.getByRole('button', { name: 'The exercise’s own texts' }).click();
  await expect(page.getByText(/^The exercise’s 11 documents/)).toBeVisible();
  await app.send({ type: 'remove-document', number: 11 });
  await expect(page.getByText(/^The exercise’s 10 documents/)).toBeVisible();
});

test('cancelling keeps the corpus and the settings that were shown', async ({ app, folder }) => {
  const { page } = app;
  const atOnce = (...commands) =>
    page.evaluate((all) => Promise.all(all.map((command) => window.bridge.send(command))), commands);
  const cancel = { type: 'cancel-corpus-work' };
  await app.send({ type: 'open-files', purpose: 'corpus', paths: [writeCorpus(join(folder, 'first.txt'), 2000, 60)] });
  await app.send({ type: 'accept-corpus' });
  const shape = await page.getByText(/^2,000 documents × /).textContent();

  await atOnce({ type: 'set-corpus-options', changes: { pairs: true, tab: 'cloud' } }, cancel);
  await app.send({
    type: 'open-files',
    purpose: 'corpus',
    paths: [writeCorpus(join(folder, 'second.txt'), 15_000, 60)],
  });
  // A new split undoes the work that was done during the preview, so that there is some to cancel.
  await atOnce({ type: 'resplit', choice: {} }, { type: 'accept-corpus' }, cancel);

  await expect(page.getByLabel('Word pairs')).not.toBeChecked();
  await page.getByLabel('Document', { exact: true }).fill('2000');
  await expect(page.getByRole('heading', { name: 'Doc 2,000' })).toBeVisible();
  await expect(page.getByRole('img', { name: /Heat map of documents [\d,]+ to 2,000/ })).toBeVisible();
  await expect(page.getByText(/^2,000 documents × /)).toHaveText(shape);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('first');
});
