// 500 phones on the real app, all on this computer's own address.
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, OWN_ADDRESS } from '../app/phones.ts';
import { launch } from '../e2e/app.ts';
import { fresh } from './exporting.ts';
import { machine, milliseconds, percentile, printTable, verdict } from './measure.ts';
import { keyToPaint, watchPaints } from './paints.ts';

const PHONES = 500;
const app = await launch(fresh());
await app.send({ type: 'set-options', changes: { windowed: true } });
await app.send(OWN_ADDRESS);
await app.send({ type: 'invite-phones' });
const projector = await app.projector();
const { joining } = await app.view();
const load = await fetch(`http://${joining.place}/`, { headers: { 'accept-encoding': 'gzip' } });
const firstLoad = Number(load.headers.get('content-length'));
const phones = await Promise.all(Array.from({ length: PHONES }, (_, at) => connect(joining, at)));
await Promise.all([watchPaints(app.page), watchPaints(projector)]);
await app.send({ type: 'go', step: 'welcome' });

/** Every phone answers whatever is asked, at a moment of its own within two seconds. */
async function answerAll() {
  const replies = phones.flatMap((phone, at) =>
    phone.view.prompts.map(async ({ prompt }, part) => {
      await sleep((2000 * at) / PHONES);
      const numbers = new Array(prompt.size ?? prompt.axes?.length).fill(at % 4);
      return phone.cast(
        prompt.choices?.[at % prompt.choices.length].id ?? (prompt.kind === 'write' ? `Idea ${at}` : numbers),
        part,
      );
    }),
  );
  return (await Promise.all(replies)).filter(Boolean).length;
}

const [reached, steps] = [[], []];
let heard = 0;
for (let step = 1; step < 45; step++) {
  await sleep(1100);
  const { view } = phones[0];
  const arrivals = phones.map(
    (phone) =>
      new Promise((resolve) => {
        const check = () =>
          phone.view.step !== view.step &&
          (phone.socket.off('message', check), resolve(performance.timeOrigin + performance.now()));
        phone.socket.on('message', check);
      }),
  );
  steps.push(await keyToPaint('PageDown', app.page, projector));
  const pressed = await app.page.evaluate(() => window.pressed);
  reached.push(Math.max(...(await Promise.all(arrivals))) - pressed);
  const answered = await answerAll();
  // The count is open again at the step after, and is still one ballot.
  heard += phones[0].view.step === '1-raw-walk' ? PHONES : answered;
}

// The step is taken in the middle of the flood. A suggested query is never too late, so none may be refused.
const flooded = [];
for (let run = 0; run < 20; run++) {
  await app.send({ type: 'go', step: 'count' });
  await sleep(1100);
  const flood = phones.map(async (phone, at) => {
    await sleep((2000 * at) / PHONES);
    return phone.send({ type: 'cast', key: 'suggested-query||', answer: `query ${run} ${at % 40}` });
  });
  await sleep(1000);
  flooded.push(await keyToPaint('PageDown', app.page, projector));
  if ((await Promise.all(flood)).includes(false)) throw new Error('A ballot was refused.');
}

await app.kill();
const reopened = await launch(app.home);
const { ballots } = await reopened.view();
const saved = ballots
  .filter(({ poll }) => poll !== 'suggested-query')
  .flatMap(({ cast }) => cast.filter((each) => each !== null)).length;
await reopened.close();
for (const { socket } of phones) socket.terminate();

const timing = (name, times, most) => [
  name,
  `${milliseconds(percentile(times, 50))}, ${milliseconds(percentile(times, 95))}`,
  `${most} ms`,
  verdict(percentile(times, 95) < most),
];
console.log(
  `${machine()}. The ${PHONES} phones are sockets of this process, and share its cores. Times are the median and the 95th percentile.\n`,
);
printTable(
  ['Work', 'Measured', 'Target', ''],
  [
    timing('A step reaches the last phone', reached, 250),
    timing('A step, to the projector’s paint', steps, 50),
    timing('The same, amid 500 ballots in two seconds', flooded, 50),
    ['Ballots acknowledged, and found after a kill', `${heard}, ${saved}`, 'None lost', verdict(saved === heard)],
    ['First load', `${Math.round(firstLoad / 1000)} kB`, '200 kB', verdict(firstLoad < 200_000)],
  ],
);
