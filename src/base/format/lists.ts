import { type MaybeText, message, Phrase, type Text, textIn } from './phrase.ts';
import { isolated } from './strings.ts';

// With their spaces, which differ between languages. A decimal comma needs another sign between numbers.
export const COLON = message('format.colon');
export const SEMICOLON = message('format.semicolon');
export const BETWEEN_NUMBERS = message('format.between-coordinates');

/** Those of the texts that are there. */
export function present(texts: readonly MaybeText[]): Text[] {
  return texts.filter((text): text is Text => (typeof text === 'string' ? text.trim() !== '' : Boolean(text)));
}

/** Whichever of the texts are there, one after another. By default they are sentences. */
export function joined(texts: readonly MaybeText[], between: Text = ' '): Text {
  const some = present(texts);
  if (some.length < 2) return some[0] ?? '';
  return new Phrase((language) => some.map((text) => textIn(text, language)).join(textIn(between, language)), {
    parts: some,
    between,
  });
}

function cutTo(most: number, entries: readonly Text[]): readonly Text[] {
  if (entries.length <= most) return entries;
  return [...entries.slice(0, most - 1), message('format.more', { count: entries.length - most + 1 })];
}

/** "a, b and c"; past `most` entries, "a, b and 5 more". */
export function listed(entries: readonly Text[], most = Infinity, type: Intl.ListFormatType = 'conjunction'): Phrase {
  const some = cutTo(most, entries);
  return new Phrase((language) =>
    language.list(
      some.map((entry) => isolated(textIn(entry, language))),
      type,
    ),
  );
}

/** A list whose entries end in numbers, which a comma cannot part where it is also the decimal sign. */
export function listedNumbers(entries: readonly Text[], most = Infinity): Phrase {
  const some = cutTo(most, entries);
  return new Phrase((language) =>
    textIn(language.decimalSign === ',' ? joined(some, SEMICOLON) : listed(some), language),
  );
}

/** "Doc 3 0.96", as an entry of such a list. */
export const labelled = (label: Text, value: Text) => message('format.labelled', { label, value });
