import { z } from 'zod';
import { SCREENS } from '../../src/protocol/shell.ts';
import { Records } from './records.ts';
import type { Store } from './store.ts';

const place = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximised: z.boolean() });

const SCHEMAS = {
  session: z.string(),
  screen: z.enum(SCREENS),
  /** The id in the library of the exercise for new sessions. */
  usual: z.string(),
  consolePlace: place,
  projectorPlace: place,
  display: z.string(),
  zoom: z.number(),
  folders: z.record(z.string(), z.string()),
  recent: z.array(z.string()),
  damage: z
    .object({ setAside: z.string(), backup: z.object({ path: z.string(), made: z.number() }).optional() })
    .nullable(),
};
export type Setting = { [Name in keyof typeof SCHEMAS]: z.infer<(typeof SCHEMAS)[Name]> };

export class Settings {
  readonly #records: Records<unknown>;

  constructor(store: Store) {
    this.#records = new Records(store, 'settings', z.unknown());
  }

  get<Name extends keyof Setting>(name: Name): Setting[Name] | undefined {
    return SCHEMAS[name].safeParse(this.#records.get(name)).data as Setting[Name] | undefined;
  }

  set<Name extends keyof Setting>(name: Name, value: Setting[Name]): void {
    if (JSON.stringify(this.get(name)) !== JSON.stringify(value)) this.#records.set(name, value);
  }
}
