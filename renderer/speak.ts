import { type LanguageData, languageFrom } from '../src/base/format/language.ts';
import { Phrase } from '../src/base/format/phrase.ts';

/** Puts a page for the class in the lesson's language, for its phrases and for screen readers. */
export function speak(language: LanguageData): void {
  Phrase.language = languageFrom(language);
  document.documentElement.lang = language.tag;
}
