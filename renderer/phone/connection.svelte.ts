import type { Bridge } from '../../src/app/bridge.ts';
import type { Reply } from '../../src/app/command.ts';
import { type Closing, CLOSINGS } from '../../src/app/phones/network.ts';
import type { PhoneCommand } from '../../src/app/phones/phones.ts';
import { stored } from '../student/start.ts';

/** In milliseconds. */
const RETRY = { lost: 1000, waiting: 4000 };

function ownKey(): string {
  const kept = stored('vector-floor key');
  const random = () =>
    [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36).padStart(7, '0')).join('');
  const key = kept.load() ?? random();
  kept.save(key);
  return key;
}

/** The phone's bridge to the app. It comes back by itself, and sends again whatever was not heard. */
export class Connection implements Bridge<object, never, PhoneCommand> {
  state: 'unknown' | 'joining' | 'open' | 'lost' | Closing = $state('joining');

  readonly #key = ownKey();
  readonly #keptCode = stored('vector-floor code');
  #unheard: { id: number; command: PhoneCommand; resolve(reply: Reply): void }[] = [];
  #listener: (parts: object) => void = () => {};
  #socket?: WebSocket;
  #retry?: ReturnType<typeof setTimeout>;
  #code = '';
  #sent = 0;

  subscribe(listener: (parts: object) => void): void {
    this.#listener = listener;
    const scanned = () => this.join(location.hash.slice(1) || (this.#keptCode.load() ?? ''));
    scanned();
    addEventListener('hashchange', scanned);
    // A phone that has slept may hold a socket that the other end gave up long ago.
    const wake = () => document.hidden || ['unknown', 'code'].includes(this.state) || this.#connect();
    document.addEventListener('visibilitychange', wake);
    addEventListener('online', wake);
  }

  join(code: string): void {
    this.#code = code.replace(/\D/g, '');
    this.state = this.#code ? 'joining' : 'unknown';
    if (this.#code) this.#connect();
  }

  rejoin(): void {
    this.join(this.#code);
  }

  send(command: PhoneCommand): Promise<Reply> {
    return new Promise((resolve) => {
      const message = { id: ++this.#sent, command, resolve };
      this.#unheard.push(message);
      if (this.state === 'open') this.#socket!.send(JSON.stringify(message));
    });
  }

  #connect(): void {
    clearTimeout(this.#retry);
    if (this.state === 'open') this.state = 'lost';
    const old = this.#socket;
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/socket?code=${this.#code}&key=${this.#key}`));
    old?.close();
    socket.onmessage = ({ data }) => socket === this.#socket && this.#hear(JSON.parse(data as string) as never);
    socket.onclose = ({ code }) => socket === this.#socket && this.#closed(code);
  }

  #hear({ view, id, ok }: { view?: object; id?: number; ok?: boolean }): void {
    if (view) this.#listener(view);
    this.#unheard.find((message) => message.id === id)?.resolve(ok ? { ok } : { ok: false, message: null });
    this.#unheard = this.#unheard.filter((message) => message.id !== id);
    if (this.state === 'open') return;
    this.state = 'open';
    this.#keptCode.save(this.#code);
    // The code in the address would outrank a newer one that was typed.
    history.replaceState(null, '', `#${this.#code}`);
    for (const message of this.#unheard.slice(-10)) this.#socket!.send(JSON.stringify(message));
  }

  #closed(code: number): void {
    const reason = (Object.keys(CLOSINGS) as Closing[]).find((name) => CLOSINGS[name] === code);
    this.state = reason ?? (this.state === 'ended' ? 'ended' : 'lost');
    if (reason === 'code' || reason === 'elsewhere') return;
    // At random, so that a whole class does not come back in one instant.
    const pause = (this.state === 'lost' ? RETRY.lost : RETRY.waiting) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#connect(), pause);
  }
}
