import { WebSocket } from 'ws';

export const OWN_ADDRESS = { type: 'choose-address', address: '127.0.0.1' };

export const keyOf = (number) => `${number}`.padStart(20, 'k');

/** An answer of the right form. Each number gives another. */
export function anAnswerTo(prompt, number) {
  if (prompt.kind === 'vote') return prompt.choices[number % prompt.choices.length]?.id ?? '';
  return prompt.kind === 'write' ? `Secret ${number}` : new Array(prompt.size ?? prompt.axes.length).fill(number);
}

/** A phone without its page. It resolves once it has a view, or has been refused. */
export function connect({ place, code }, number, options = {}) {
  const socket = new WebSocket(`ws://${place}/socket?code=${code}&key=${keyOf(number)}`, {
    origin: `http://${place}`,
    ...options,
  });
  const replies = new Map();
  const phone = {
    socket,
    view: null,
    /** Its code, or the server's status when the socket never opened. */
    closed: new Promise((resolve) => {
      socket.on('close', resolve).on('error', () => {});
      socket.on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
    }),
    send: (command) =>
      new Promise((resolve) =>
        socket.send(JSON.stringify({ id: replies.set(replies.size, resolve).size - 1, command })),
      ),
    cast: (answer, at = 0) => phone.send({ type: 'cast', key: phone.view.prompts[at].key, answer }),
  };
  return new Promise((resolve) => {
    void phone.closed.then(() => resolve(phone));
    socket.on('message', (data) => {
      const { view, id, ok } = JSON.parse(data);
      if (view) phone.view = { ...phone.view, ...view };
      replies.get(id)?.(ok);
      resolve(phone);
    });
  });
}
