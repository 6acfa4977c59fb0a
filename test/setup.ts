import * as fc from 'fast-check';
import { expect } from 'vitest';
import { Phrase } from '../src/base/format/phrase.ts';

// A fixed seed makes a failure repeatable. Set SEED to search elsewhere.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

// A phrase equals what it says in English.
expect.addEqualityTesters([(a, b) => (a instanceof Phrase || b instanceof Phrase ? `${a}` === `${b}` : undefined)]);
