// All that a class sees or an instructor reads aloud, as whole messages in ICU MessageFormat.
import { alone } from './alone.ts';
import { corpus } from './corpus.ts';
import { counting } from './counting.ts';
import { exports } from './exports.ts';
import { figures } from './figures.ts';
import { floor } from './floor.ts';
import { formats } from './formats.ts';
import { paper } from './paper.ts';
import { rounds } from './rounds.ts';
import { slides } from './slides.ts';
import { steps } from './steps.ts';
import { student } from './student.ts';
import { tools } from './tools.ts';

const messages = {
  // With no prototype V8 makes a hash table at once, and not a new shape for each message.
  __proto__: null,
  ...alone,
  ...corpus,
  ...counting,
  ...exports,
  ...figures,
  ...floor,
  ...formats,
  ...paper,
  ...rounds,
  ...slides,
  ...steps,
  ...student,
  ...tools,
};

export const enGB: Omit<typeof messages, '__proto__'> = messages;
