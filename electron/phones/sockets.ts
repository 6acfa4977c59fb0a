// Carries views to the phones that have been let in, and their commands back.
import type { RawData, WebSocket } from 'ws';
import { z } from 'zod';
import { keptWith } from '../../src/base/memoize.ts';
import type { Reply } from '../../src/app/command.ts';
import { CLOSINGS, type PhoneHost } from '../../src/app/phones/network.ts';
import { Allowance } from './allowance.ts';
import type { Limits } from './limits.ts';

/** In milliseconds. Commands are saved and published together, so that a flood of ballots costs a few writes. */
const BATCH = 80;
/** The projector has this long to paint, before hundreds of views compete with it. */
const HEAD_START = 50;
const HEARTBEAT = 20_000;
const POLICY_VIOLATION = 1008;

const envelope = z.object({ id: z.int(), command: z.looseObject({}) });

interface Connection {
  socket: WebSocket;
  key: string;
  /** Each part of its view, as it was last sent. */
  sent: Map<string, string>;
  alive: boolean;
}

function parsed(data: RawData) {
  try {
    return envelope.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

// Most parts are the very same object for every phone.
const jsonOfObject = keptWith((part: object) => JSON.stringify(part));
const jsonOf = (part: unknown) => (part instanceof Object ? jsonOfObject(part) : JSON.stringify(part));

export class Sockets {
  readonly #host: PhoneHost;
  readonly #limits: Limits;
  readonly #messages: Allowance<string>;
  readonly #joined = new Map<string, Connection>();
  readonly #known = new Set<string>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT).unref();
  #waiting: { phone: string; message: object; then(reply: Reply): void }[] = [];
  #batch?: NodeJS.Timeout;
  #publishing?: NodeJS.Timeout;
  #stopped = false;

  constructor(host: PhoneHost, limits: Limits) {
    this.#host = host;
    this.#limits = limits;
    this.#messages = new Allowance(limits.messages);
  }

  get connected(): number {
    return this.#joined.size;
  }

  knows(key: string): boolean {
    return this.#known.has(key);
  }

  admit(socket: WebSocket, key: string): void {
    const connection: Connection = { socket, key, sent: new Map(), alive: true };
    const code = this.#host.code();
    socket.on('pong', () => (connection.alive = true));
    socket.on('ping', () => this.#messages.take(key) || socket.terminate());
    socket.on('message', (data) => this.#hear(connection, data));
    socket.on('close', () => this.#leave(connection));
    this.#ask(key, { type: 'join' }, ({ ok }) => {
      if (!ok || code !== this.#host.code()) return socket.close(ok ? CLOSINGS.code : CLOSINGS.door);
      if (socket.readyState !== socket.OPEN) return;
      this.#joined.get(key)?.socket.close(CLOSINGS.elsewhere);
      this.#joined.set(key, connection);
      this.#known.add(key);
    });
  }

  publish(): void {
    if (this.#publishing) return;
    this.#publishing = setTimeout(() => {
      this.#publishing = undefined;
      for (const connection of this.#joined.values()) this.#update(connection);
    }, HEAD_START);
  }

  flush(): void {
    if (this.#waiting.length > 0) void this.#hand();
  }

  closeAll(reason: number): void {
    for (const { socket } of this.#joined.values()) socket.close(reason);
    this.#joined.clear();
  }

  stop(): void {
    this.#stopped = true;
    clearInterval(this.#heartbeat);
    clearTimeout(this.#batch);
    clearTimeout(this.#publishing);
    this.closeAll(CLOSINGS.ended);
  }

  #hear(connection: Connection, data: RawData): void {
    const { socket, key } = connection;
    if (!this.#messages.take(key)) return socket.terminate();
    const { id, command } = parsed(data) ?? {};
    if (!command || this.#joined.get(key) !== connection) return socket.close(POLICY_VIOLATION);
    this.#ask(key, command, ({ ok }) => {
      // The view goes first, so that the phone never shows an answer as sent and then as missing.
      if (this.#joined.get(key) === connection) this.#update(connection);
      socket.send(JSON.stringify({ id, ok }));
    });
  }

  #leave(connection: Connection): void {
    if (this.#joined.get(connection.key) !== connection) return;
    this.#joined.delete(connection.key);
    this.#schedule();
  }

  #ask(phone: string, message: object, then: (reply: Reply) => void): void {
    this.#waiting.push({ phone, message, then });
    this.#schedule();
  }

  #schedule(): void {
    if (!this.#stopped) this.#batch ??= setTimeout(() => void this.#hand(), BATCH);
  }

  async #hand(): Promise<void> {
    clearTimeout(this.#batch);
    const [waiting, before] = [this.#waiting, this.connected];
    [this.#waiting, this.#batch] = [[], undefined];
    const replies = await this.#host.perform(waiting);
    if (this.#stopped) return;
    waiting.forEach(({ then }, at) => then(replies[at]!));
    if (this.connected !== before) this.#host.changed();
  }

  #update({ socket, key, sent }: Connection): void {
    if (socket.bufferedAmount > this.#limits.unsentBytes) return socket.terminate();
    const changes = Object.entries(this.#host.viewOf(key)).flatMap(([name, part]) => {
      const json = jsonOf(part);
      if (sent.get(name) === json) return [];
      sent.set(name, json);
      return `"${name}":${json}`;
    });
    if (changes.length > 0) socket.send(`{"view":{${changes.join()}}}`);
  }

  #beat(): void {
    for (const connection of this.#joined.values()) {
      if (connection.alive) connection.socket.ping();
      else connection.socket.terminate();
      connection.alive = false;
    }
  }
}
