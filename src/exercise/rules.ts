import { stem } from 'porter2';
import { listed, quoted } from '../phrases.ts';
import type { Axis } from '../text/axis.ts';
import { hasUnspaced } from '../text/characters.ts';
import { keysOf } from '../text/words.ts';
import type { Document } from './exercise.ts';

/** Every form that the texts use, in alphabetical order, so that the list gives no document away. */
function formsOf(word: string, documents: readonly Document[]): string[] {
  const [key, ...rest] = keysOf(word);
  if (key === undefined || rest.length > 0) return [];
  const used = new Set(documents.flatMap((document) => keysOf(document.text)));
  return [...used].filter((form) => form !== key && stem(form) === stem(key)).sort();
}

function widerRule({ words, inflections }: Axis, documents: readonly Document[]): string[] {
  const others = [
    ...new Set([...words.slice(1), ...(inflections ? words.flatMap((word) => formsOf(word, documents)) : [])]),
  ];
  const name = quoted(words[0]!);
  if (inflections)
    return [
      `Any form of ${name} counts${others.length > 0 ? `, and so ${others.length > 1 ? 'do' : 'does'} ${listed(others.map(quoted))}` : ''}.`,
    ];
  return others.length > 0
    ? [`${listed(others.map(quoted))} also ${others.length > 1 ? 'count' : 'counts'} as ${name}.`]
    : [];
}

/** The rules of counting, as the projector and the cards state them. */
export function rulesOf(axes: readonly Axis[], documents: readonly Document[]): string[] {
  const wider = axes.flatMap((axis) => widerRule(axis, documents));
  const exact = axes.some((axis) => axis.words.some(hasUnspaced))
    ? 'Count a word wherever it stands, even inside a longer one.'
    : `${wider.length > 0 ? 'Otherwise, count' : 'Count'} the exact word only: no longer words, no added endings.`;
  return [...wider, exact, 'Capitals and punctuation make no difference.', 'Do not count the title.'];
}

/** A made-up text that shows each rule at work. It only mentions the words, so that it makes sense whatever they are. */
export function exampleOf(axes: readonly Axis[]): Document {
  const [first = '', second = '', third] = axes.map((axis) => axis.words[0]!.trim());
  const capital = first.replace(/^./u, (letter) => letter.toUpperCase());
  const decoy = /^\p{sc=Latn}+$/u.test(first) ? ` One wrote ${quoted(`${first}s`)}.` : '';
  const last = third === undefined ? '' : ` Somebody shouted ${quoted(`${third}!`)}`;
  return {
    title: 'A made-up example',
    text: `I said ${quoted(first)}, you said ${quoted(second)}, I repeated ${quoted(capital)}.${decoy}${last}`,
  };
}
