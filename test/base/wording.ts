import { IntlMessageFormat } from 'intl-messageformat';

/** The parser's numbers for two kinds of part. */
export const [LITERAL, SELECT] = [0, 5];

/** Every part of a message, those within its plurals and choices too. It throws if the message does not parse. */
export function partsOf(pattern, tag) {
  const within = (parts) =>
    parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap(({ value }) => within(value))]);
  return within(new IntlMessageFormat(pattern, tag, undefined, { ignoreTag: true }).getAst());
}

/** A message's own words, with a bar for each value. */
export const wordingOf = (pattern, tag) =>
  partsOf(pattern, tag)
    .flatMap(({ type, value }) => (type === LITERAL ? value : []))
    .join('|');

export const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

export function stringsIn(value, isWanted = () => true) {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([field, inner]) => (isWanted(field) ? stringsIn(inner, isWanted) : []));
}

/** Gives the words of a text that come neither from the language's own messages nor from the lesson's `own` texts. */
export function strangersTo({ tag, messages }) {
  const wordings = Object.values(messages).map((pattern) => wordingOf(pattern, tag));
  const known = new Set(wordings.flatMap(wordsIn));
  return (text, own) => {
    const owned = new Set(own.flatMap(wordsIn));
    return [...new Set(wordsIn(text))].filter((word) => !known.has(word) && !owned.has(word));
  };
}
