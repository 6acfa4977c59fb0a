import { expect, test } from 'vitest';
import { builtIn, builtInIds } from '../../electron/resources.ts';
import { exerciseFileOf, readExchange } from '../../src/session/exchange.ts';

test.each(builtInIds())('%s is a valid exported exercise', (id) => {
  expect(readExchange(exerciseFileOf(builtIn(id)), id)).toEqual({ exercise: builtIn(id) });
});
