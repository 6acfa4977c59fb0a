import '../tokens.css';
import './student.css';
import type { LanguageData } from '../../src/base/format/language.ts';
import { speak } from '../speak.ts';

/** What the app wrote into this page. */
export function pageData<Data extends { language: LanguageData }>(): Data {
  const data = JSON.parse(document.getElementById('data')!.textContent) as Data;
  speak(data.language);
  return data;
}

/** A browser may refuse a page its storage, and then nothing is kept. */
export function stored(name: string) {
  return {
    load() {
      try {
        return localStorage.getItem(name);
      } catch {
        return null;
      }
    },
    save(value: string) {
      try {
        localStorage.setItem(name, value);
      } catch {
        // The page goes on from memory.
      }
    },
  };
}
