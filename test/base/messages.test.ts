import { globSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { language, languageTags } from '../../electron/resources.ts';
import { enGB } from '../../src/base/messages/en-GB/index.ts';
import { LITERAL, partsOf, SELECT, wordingOf } from './wording.ts';

/** The values that a message names, and the cases that it chooses between. Plurals are each language's own affair. */
function namesIn(pattern, tag) {
  const names = partsOf(pattern, tag)
    .filter(({ type, value }) => type !== LITERAL && value)
    .flatMap(({ type, value, options }) => [
      value,
      ...(type === SELECT ? Object.keys(options).map((option) => `${value}=${option}`) : []),
    ]);
  return [...new Set(names)].sort();
}

/** The ids of the messages whose own words, as a class meets them in this language, match. */
function matching(tag, fault) {
  const all = { ...enGB, ...language(tag).messages };
  return Object.keys(all).filter((id) => fault.test(wordingOf(all[id], tag)));
}

test('every message is used', () => {
  const source = globSync('{src,renderer,electron}/**/*.{ts,svelte}', { exclude: ['src/base/messages'] })
    .map((path) => readFileSync(path, 'utf8'))
    .join();
  expect(Object.keys(enGB).filter((id) => !source.includes(`'${id.replace(/^alone\./, '')}'`))).toEqual([]);
});

describe.each(languageTags())('%s', (tag) => {
  const messages = tag === 'en-GB' ? enGB : language(tag).messages;
  const ids = Object.keys(messages);

  test('has no message that the catalogue lacks', () => expect(ids.filter((id) => !(id in enGB))).toEqual([]));

  test('has only messages that parse, with the values of the English', () => {
    for (const id of ids.filter((each) => each in enGB)) {
      expect(messages[id], id).not.toBe('');
      expect(namesIn(messages[id], tag), id).toEqual(namesIn(enGB[id], 'en-GB'));
    }
  });

  // A straight apostrophe before a brace would also turn a value into plain text.
  test('has no straight quotation marks', () => expect(ids.filter((id) => /['"]/.test(messages[id]))).toEqual([]));

  if (tag.startsWith('en-')) return;

  test('lacks no message', () => expect(Object.keys(enGB).filter((id) => !(id in messages))).toEqual([]));

  test('leaves no sentence in English', () =>
    expect(ids.filter((id) => messages[id] === enGB[id] && /\p{L}{3} \p{L}/u.test(wordingOf(enGB[id], tag)))).toEqual(
      [],
    ));
});

test('US English has only what differs, and no British spelling', () => {
  const { messages } = language('en-US');
  expect(Object.keys(messages).filter((id) => messages[id] === enGB[id])).toEqual([]);
  const british =
    /(neighb|col|fav|behavi)our|[a-z]{3}(?<!exerc|otherw|pointw|pra)is(e|ing|ation)|(cent|met)re|lled\b(?<!(ca|fi|spe)lled)|maths|towards|practis|\bgrey/i;
  expect(matching('en-GB', british).length).toBeGreaterThan(20);
  expect(matching('en-US', british)).toEqual([]);
});

test('French keeps its punctuation on the line of its word', () =>
  expect(matching('fr', /[^\u00a0|][:;?!»]|«[^\u00a0]|[“”]/)).toEqual([]));

test('Spanish opens each question and exclamation that it closes', () =>
  expect(matching('es', /(^|\?)[^¿]*\?|(^|!)[^¡]*!|[“”]/)).toEqual([]));
