// The console is in English, and yet its picture of a slide must read as the projector does.
import { getContext, setContext } from 'svelte';
import type { Language } from '../../src/base/format/language.ts';
import { Phrase, type Text, textIn } from '../../src/base/format/phrase.ts';

const KEY = Symbol('language');

/** For everything within this component, in place of the page's. */
export const setLanguage = (language: () => Language) => setContext(KEY, language);

/** Writes the words and numbers that a figure adds to those that it is handed. */
export function writer(): (text: Text) => string {
  const language = getContext<(() => Language) | undefined>(KEY);
  return (text) => textIn(text, language?.() ?? Phrase.language);
}
