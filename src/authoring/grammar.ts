import * as published from 'stopword';
import { fold, hasUnspaced } from '../text/characters.ts';
import { isStopWord } from '../text/stop-words.ts';

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/).map(fold));

/** Common words that these languages' published lists leave out. */
const UNLISTED: Record<string, string> = {
  spa: `es son era eran fue fueron ser sido sea será está están estaba estaban estar ha han había habían hay he haber
    tiene tienen tenía puede pueden hace hacen este esta estos estas esto esa esos esas unos unas otra otros otras todo
    toda todos todas cada mucho mucha muchos muchas algo algunos algunas nada nadie mismo misma ellos ellas nosotros
    usted yo les mis tus nuestro nuestra entre tras hacia bajo según antes después así aunque mientras pues si tan tanto
    solo sólo aquí allí ahora siempre nunca luego entonces además menos cómo dos`,
  rus: `это эта этих этой эту её ещё всё весь вся его их им ими ему нас нам вы свой своя свои своё своих своей своим
    который которая которое которые которых которой были будут также поэтому однако очень лишь между около из-за ко обо
    каждый каждая каждое один одна одно два две много могут является`,
  por: `é são era eram foi foram ser está estão estava tem têm há pode podem cada todo toda todos todas onde sobre`,
  fra: `les cet cette ils elles leurs plus comme tout toute tous toutes très aussi si sans sous entre chaque dont fait peut`,
  jpn: `私 僕 彼 彼女 的 中 上 方 事 時 等 後 前 一 二 三`,
  zho: `我们 你们 他们 她们 它 它们 这个 那个 这些 那些 一个 一些 没有 可以 因为 所以 但是 如果 什么 自己 非常 很多 已经 上 下
    里 从 被 让 要 能 去 而 但 以 用 最 后 這 們 個 來 說 為 與 對 會 於 還`,
};

/** English words that carry a little meaning, but that any text might use. */
const LIGHT =
  setOf(`say says said make makes made making get gets got go goes went going come comes came take takes took
  give gives gave put let use uses used using see seen saw know knew think thought want need needs called become becomes
  became keep keeps two three first last next new old good great long little well way ways thing things back away far mr mrs`);

const LISTS = Object.entries(published).flatMap(([language, words]) =>
  // The package also exports a function, and a list of digits named _123.
  Array.isArray(words) && language !== 'eng' && !language.startsWith('_') ? [{ language, words }] : [],
);

/** The function words, other than English ones, of the languages that texts with these word frequencies are in. */
function foreignWords(frequencies: ReadonlyMap<string, number>): Set<string> {
  const left = new Map(frequencies);
  const sum = (keys: Iterable<string>) => [...keys].reduce((total, key) => total + (left.get(key) ?? 0), 0);
  const all = sum(left.keys());
  const english = [...left.keys()].filter(isStopWord);
  const lists = [
    { language: 'eng', used: english },
    ...LISTS.map(({ language, words }) => ({ language, used: [...new Set(words.filter((key) => left.has(key)))] })),
  ];
  const found = new Set<string>();
  // One language at a time, each judged on what the others leave, since a set of texts may mix them.
  for (;;) {
    const best = lists
      .map((list) => ({ ...list, share: sum(list.used) / all }))
      .filter(({ used }) => used.filter((key) => left.has(key)).length >= 3)
      .sort((a, b) => b.share - a.share)[0];
    if (!best || best.share < 0.06) return found;
    const listed = LISTS.find(({ language }) => language === best.language)?.words.map(fold) ?? english;
    for (const key of [...listed, ...setOf(UNLISTED[best.language] ?? '')]) {
      found.add(key);
      left.delete(key);
    }
  }
}

/** Tells how little a folded word says about a text's subject: 0 for a content word, and 1 for a function word. */
export function emptinessIn(frequencies: ReadonlyMap<string, number>): (key: string) => number {
  const foreign = foreignWords(frequencies);
  const listed = (key: string) => foreign.has(key) || (foreign.size === 0 && isStopWord(key));
  return (key) => {
    // French and Italian join two function words with an apostrophe; Japanese writes its grammar in hiragana.
    if (listed(key) || key.split("'").every(listed) || /^(\p{Nd}+|\p{sc=Hira}+)$/u.test(key)) return 1;
    if (hasUnspaced(key)) return /\p{sc=Hira}/u.test(key) ? 0.6 : 0;
    // No list is whole, and in an alphabet the shortest words are seldom about anything.
    const short = /^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]{1,2}$/u.test(key);
    return short ? 1 : LIGHT.has(key) ? 0.6 : 0;
  };
}
