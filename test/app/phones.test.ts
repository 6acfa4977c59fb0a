import { get } from 'node:http';
import { describe, expect, test } from 'vitest';
import { addressesAmong } from '../../electron/phones/addresses.ts';
import { CLOSINGS } from '../../src/app/phones/network.ts';
import { translated } from '../../src/base/format/phrase.ts';
import { sessionFileOf } from '../../src/model/exported.ts';
import { summaryOf } from '../../src/views/paper/summary.ts';
import { connect, keyOf, OWN_ADDRESS } from './phones.ts';
import { go, HOUR, start } from './start.ts';

const invited = (limits = {}) => start({ limits }).do(OWN_ADDRESS, 'invite-phones');
const isListening = (place) =>
  fetch(`http://${place}/`).then(
    ({ ok }) => ok,
    () => false,
  );

/** A class whose phones have no sockets, since the rules are the same without. */
async function classOf(size) {
  const user = await invited();
  for (let at = 0; at < size; at++) await user.do({ type: 'join', phone: keyOf(at) });
  const viewOf = (at) => user.app.audiences.phone(keyOf(at)).view();
  const cast = async (at, answer, key = viewOf(at).prompts[0].key) =>
    (await user.try({ type: 'cast', phone: keyOf(at), key, answer })).ok;
  return { user, viewOf, cast };
}

const barsOn = ({ slide }) =>
  [...slide.blocks, ...(slide.figure?.blocks ?? [])]
    .find(({ kind }) => kind === 'bars')
    ?.rows.map(({ item, letter, values }) => [item ?? letter, ...values.map(({ label }) => Number(label))]);

describe('ballots', () => {
  test('phones are dealt the documents evenly, around those that choose their own', async () => {
    const { user, viewOf } = await classOf(2);
    await user.do({ type: 'choose-item', phone: keyOf(0), number: 6 });
    for (const at of [2, 3, 4, 5, 6]) await user.do({ type: 'join', phone: keyOf(at) });
    expect([0, 1, 2, 3, 4, 5, 6].map((at) => viewOf(at).own)).toEqual([6, 2, 1, 3, 4, 5, 1]);
  });

  test('each phone has one, which can be changed until it is shown, and adds to the hands', async () => {
    const { user, viewOf, cast } = await classOf(3);
    await user.do(go('concept-higher'));
    const { key } = viewOf(0).prompts[0];
    expect([
      await cast(0, 'A'),
      await cast(0, 'B'),
      await cast(1, 'B'),
      await cast(1, 'Z'),
      await cast(1, [1]),
    ]).toEqual([true, true, true, false, false]);
    await user.do({ type: 'vote', poll: 'concept-higher', stage: '', query: '', item: 2, hands: 5 });
    expect([user.projected.joining.answered, barsOn(user.projected)]).toEqual([2, undefined]);

    await user.do('next');
    expect(barsOn(user.projected)).toEqual([
      ['A', 0],
      ['B', 7],
      ['C', 0],
    ]);
    expect(await cast(2, 'B', key)).toBe(false);
    await user.do('back');
    expect([await cast(0, 'C'), await cast(2, 'C'), viewOf(0).answers]).toEqual([
      false,
      true,
      [{ answer: 'B', closed: true }],
    ]);
  });

  test('going on by mistake closes nothing that was not shown', async () => {
    const { user, cast } = await classOf(1);
    await user.do(go('1-raw-best-q3'));
    await cast(0, 'd3');
    await user.do('next', 'back');
    expect(await cast(0, 'd6')).toBe(true);
  });

  test('they outlast Undo, a restart and a change to the order of the texts', async () => {
    const { user, cast } = await classOf(1);
    await user.do(go('1-raw-predict-q3'), { type: 'rename', name: 'Monday' });
    await cast(0, 'd6');
    await user.do('undo', { type: 'move-document', number: 6, to: 1 }, 'end');
    const [{ tallies }] = translated(summaryOf(user.restart().session)).votes;
    expect(tallies).toMatchObject([{ options: [{ label: 'Doc 1', hands: 1, byPhone: 1, right: true }] }]);
  });

  test('the summary has the phones’ sums, and the gain', async () => {
    const { user, viewOf, cast } = await classOf(2);
    const answers = {
      'concept-length-before': ['A', 'C'],
      count: [
        [0, 1, 2],
        [5, 3, 0],
      ],
      'own-unit-vector': [[3.2], [5]],
      'concept-length': ['C', 'C'],
    };
    for (const [step, given] of Object.entries(answers)) {
      await user.do(go(step));
      for (const [at, answer] of given.entries()) await cast(at, answer);
    }
    const { headline, work } = translated(summaryOf(user.session));
    expect(headline).toContain('50% at the start, and 100% at the end');
    expect(work.map(({ name, right, all }) => [name, right, all])).toEqual([
      ['Count your own text', 1, 2],
      ['Length', 1, 2],
    ]);
    expect(viewOf(0).mayChangeItem).toBe(false);
  });

  test('a second section starts with none, and a nameless export has no student’s words', async () => {
    const { user, cast } = await classOf(1);
    await user.do(go('why'));
    await cast(0, 'Ask Ada');
    expect([true, false].map((names) => sessionFileOf(user.session, names).includes('Ask Ada'))).toEqual([true, false]);
    await user.do('end');
    user.clock.now += 24 * HOUR;
    await user.do('present');
    expect([user.asked, user.session.phones, user.session.ballots, user.view.joining]).toEqual([
      ['Is this the same class?'],
      [],
      [],
      null,
    ]);
  });
});

describe('the server', () => {
  test('keeps its code through a lesson that is invited long after a check', async () => {
    const user = await start().do(OWN_ADDRESS, 'check-phones');
    user.clock.now += 11.5 * HOUR;
    const { code } = (await user.do('invite-phones')).view.joining;
    user.clock.now += HOUR;
    expect((await user.do('next')).view.joining.code).toBe(code);
  });

  test('listens only from the invitation to the end of the lesson, and again if that is resumed', async () => {
    const user = await start().do('present');
    expect(user.view.joining).toBeNull();
    expect((await user.try({ type: 'invite-phones' })).message).toMatch(/on no network/);
    const { place, code } = (await user.do(OWN_ADDRESS, 'invite-phones')).view.joining;
    const phone = await connect(user.view.joining, 1);
    await user.do('end');
    expect([await phone.closed, await isListening(place)]).toEqual([CLOSINGS.ended, false]);
    await user.do('present');
    await expect.poll(() => user.view.joining).toMatchObject({ place, code });
    await user.do('stop-phones');
    expect(await isListening(place)).toBe(false);
  });

  test('the check before class shows a phone nothing, and ends with its sheet', async () => {
    const user = await start().do(go('matrix'), OWN_ADDRESS, 'check-phones');
    const { place } = user.view.joining;
    expect((await connect(user.view.joining, 1)).view).toMatchObject({ slide: null, prompts: [] });
    await expect.poll(() => user.view.joining.connected).toBe(1);
    await user.do({ type: 'open-sheet', sheet: null });
    expect(await isListening(place)).toBe(false);
  });

  test('after a crash the phones are at their step, until the instructor looks at another', async () => {
    const before = await (await invited()).do(go('concept-one'));
    await (await connect(before.view.joining, 1)).cast('B');
    const user = before.restart();
    await expect.poll(() => user.view.joining).not.toBeNull();
    const phone = await connect(user.view.joining, 1);
    expect(phone.view).toMatchObject({ step: 'concept-one', answers: [{ answer: 'B' }] });
    await user.do(go('concept-one-answer'));
    expect([await phone.closed, phone.view.step]).toEqual([CLOSINGS.ended, 'concept-one']);
  });

  test('a ballot that is waiting for its batch counts when the instructor moves on', async () => {
    const user = await (await invited()).do(go('concept-higher'));
    const phone = await connect(user.view.joining, 1);
    const cast = phone.cast('B');
    // Its answer comes after the server has read the ballot.
    await new Promise((resolve) => phone.socket.once('pong', resolve).ping());
    await user.do('next');
    expect([await cast, barsOn(user.projected)[1]]).toEqual([true, ['B', 1]]);
  });

  test('serves one page, under its own name', async () => {
    const { place } = (await invited()).view.joining;
    const statusOf = (path, options = {}) =>
      new Promise((resolve) =>
        get(`http://${place}${path}`, options, (response) => resolve(response.resume().statusCode)),
      );
    expect(
      await Promise.all([
        statusOf('/'),
        statusOf('/package.json'),
        statusOf('/', { method: 'POST' }),
        statusOf('/', { headers: { host: 'example.test' } }),
      ]),
    ).toEqual([200, 404, 405, 421]);
    expect(await (await connect({ place, code: '' }, 1, { origin: 'http://example.test' })).closed).toBe(403);
  });

  test('slows wrong guesses, even past the right one', async () => {
    const { joining } = (await invited()).view;
    const closings = [];
    for (const code of ['a', 'b', 'c', 'd', 'e', 'f', joining.code])
      closings.push(await (await connect({ ...joining, code }, 1)).closed);
    expect(closings).toEqual([...new Array(5).fill(CLOSINGS.code), CLOSINGS.wait, CLOSINGS.wait]);
  });

  test('a phone can give only its own few commands, and only for itself', async () => {
    const user = await (await invited()).do(go('concept-one'));
    const [phone] = [await connect(user.view.joining, 1), await connect(user.view.joining, 2)];
    expect([await phone.send({ type: 'next' }), await phone.send({ type: 'change-code' })]).toEqual([false, false]);
    await phone.send({ type: 'cast', phone: keyOf(2), key: phone.view.prompts[0].key, answer: 'A' });
    expect(user.session.ballots[0].cast).toEqual(['A', null]);
  });

  test.each([
    ['too much at once', (socket) => socket.send('x'.repeat(9000)), 1009],
    ['nonsense', (socket) => socket.send('{'), 1008],
    ['too often', (socket) => Array.from({ length: 50 }, () => socket.send('{"id":0,"command":{}}')), 1006],
  ])('a phone that sends %s is dropped, and the others go on', async (_, misbehave, closing) => {
    const user = await (await invited()).do(go('concept-one'));
    const [noisy, quiet] = [await connect(user.view.joining, 1), await connect(user.view.joining, 2)];
    misbehave(noisy.socket);
    expect([await noisy.closed, await quiet.cast('A')]).toEqual([closing, true]);
  });

  test.each([
    [{ connections: 2 }, 1006],
    [{ sparesOwnAddress: false, connectionsFromOneAddress: 2 }, 1006],
    [{ sparesOwnAddress: false, requestsFromOneAddress: { burst: 2, perSecond: 0 } }, 429],
    [{ sparesOwnAddress: false, newPhonesFromOneAddress: { burst: 2, perSecond: 0 } }, CLOSINGS.wait],
  ])('refuses a third phone under %j', async (limits, closing) => {
    const { joining } = (await invited(limits)).view;
    const phones = [await connect(joining, 1), await connect(joining, 2), await connect(joining, 3)];
    expect([phones.map(({ view }) => view !== null), await phones[2].closed]).toEqual([[true, true, false], closing]);
  });

  test('a closed door lets the class back in, and a new code must be typed by all', async () => {
    const user = await invited();
    const { joining } = user.view;
    const first = await connect(joining, 1);
    await user.do({ type: 'set-door', closed: true });
    const again = await connect(joining, 1);
    expect([await first.closed, await (await connect(joining, 2)).closed]).toEqual([CLOSINGS.elsewhere, CLOSINGS.door]);
    await user.do('change-code');
    expect([await again.closed, await (await connect(joining, 1)).closed]).toEqual([CLOSINGS.code, CLOSINGS.code]);
    expect((await connect(user.view.joining, 1)).view.own).toBe(1);
  });
});

test.each([
  [{ docker0: '172.17.0.1', enp3s0: '10.0.0.2', wlp2s0: '10.1.0.2' }, ['10.1.0.2', '10.0.0.2', '172.17.0.1']],
  [{ utun3: '100.64.0.1', en0: '192.168.1.5', en5: '169.254.3.3' }, ['192.168.1.5', '100.64.0.1']],
  [
    { 'vEthernet (WSL)': '172.20.0.1', 'Wi-Fi': '10.1.0.2', 'Local Area Connection* 2': '192.168.137.1' },
    ['192.168.137.1', '10.1.0.2', '172.20.0.1'],
  ],
])('the likeliest address comes first: %j', (devices, order) => {
  const interfaces = Object.entries(devices).map(([name, address]) => [
    name,
    [
      { address, family: 'IPv4' },
      { address: 'fe80::1', family: 'IPv6' },
    ],
  ]);
  expect(addressesAmong(Object.fromEntries(interfaces)).map(({ address }) => address)).toEqual([...order, '127.0.0.1']);
});
