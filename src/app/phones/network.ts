import type { Reply } from '../command.ts';

/** What the server asks of the app. */
export interface PhoneHost {
  code(): string;
  page(origin: string): string;
  viewOf(phone: string): object;
  /** Takes the phones' messages together, and saves once. */
  perform(requests: readonly { phone: string; message: object }[]): Promise<Reply[]>;
  /** The number of phones has changed. */
  changed(): void;
}

export interface PhoneServer {
  port: number;
  connected(): number;
  /** Sends each phone what has changed in its view. */
  publish(): void;
  /** Hands the host whatever messages are waiting for their batch. */
  flush(): void;
  /** Sends every phone back to the form that asks for the code. */
  turnAway(): void;
  stop(): void;
}

export interface NetworkAddress {
  address: string;
  /** What kind of connection it is, such as "Wi-Fi". */
  name: string;
}

export interface Network {
  /** The likeliest first. The last is always the computer's own, which no phone can reach. */
  addresses(): NetworkAddress[];
  /** Takes another port if this one is in use. */
  listen(address: string, port: number, host: PhoneHost): Promise<PhoneServer>;
}

export const OWN_ADDRESS = '127.0.0.1';

/** Why a socket was closed, when the phone should not simply try again. */
export const CLOSINGS = { ended: 4000, code: 4001, elsewhere: 4002, door: 4003, wait: 4004 } as const;
export type Closing = keyof typeof CLOSINGS;
