import { keysOf } from './words.ts';

/** The commonest words of each language in the Latin alphabet that has a stemmer, less those that are also English. */
const COMMONEST = {
  en: `the of and to is are was were that it with for this from by be have has not they you we he she his her their at or
    which will would there but its`,
  fr: `le la les l de du des d un une et est sont que qu qui dans au aux sur avec pas ne n il ils elle elles se ce cette
    ces en nous vous je j mais ou où sa ses leur leurs très deux à y`,
  es: `el la los las de del un una unos unas y es que en por para al se su sus lo le les pero más muy está están este esta
    como hay cuando también dos`,
  pt: `o os de da dos das um uma e é são que em na nos nas por para com ao aos à se não seu sua mais muito está como mas
    foi ele ela também dois`,
  it: `il lo la l gli le di del della dell dei delle un una e è sono che nel nella con non si da al alla più ma anche
    questo questa ha hanno sul sulla`,
  de: `der das dem des ein eine einen einem einer und ist sind nicht mit von zu zum zur im auf für sich auch es sie ich wir
    aus bei nach wird werden aber oder zwei viele`,
  nl: `de het een en zijn niet dat te op voor aan ook er maar om naar bij ze zij hij ik wij wordt worden uit deze heeft twee`,
  sv: `och att det som en ett är på av för med inte har om jag hon han vi de från var sig också två`,
  da: `og det som en et er på af med ikke har til jeg hun han vi de fra var sig også efter meget nogle blev hvad`,
  no: `og det som en et er på av med ikke har til jeg hun han vi de fra var seg også etter mye noen ble hva å`,
  fi: `ja ei se että oli ovat hän mutta kun myös tai joka ole kuin tämä ne niin sen olla kanssa`,
  hu: `az és egy hogy nem meg de ez volt csak már még mint vagy nagyon vannak minden`,
  ro: `și şi în de la cu un o pe este sunt nu din că se mai pentru să lui au fost`,
  tr: `bir ve bu da de için ile çok daha gibi ama en ne o var yok değil olarak kadar sonra mi şu`,
};

export type Language = keyof typeof COMMONEST;

/** Below this share of the words, they are names, quotations or chance. */
const LEAST_SHARE = 0.07;
export const MOST_WORDS = 2000;

let languagesOfWord: Map<string, { language: Language }[]> | undefined;

/** The language of these folded words, given with their repeats. English when nothing shows another. */
export function languageOf(keys: readonly string[]): Language {
  languagesOfWord ??= Map.groupBy(
    (Object.entries(COMMONEST) as [Language, string][]).flatMap(([language, words]) =>
      [...new Set(words.split(/\s+/))].map((word) => ({ word, language })),
    ),
    ({ word }) => word,
  );
  const sample = keys.slice(0, MOST_WORDS);
  const scores = new Map(Object.keys(COMMONEST).map((language) => [language as Language, 0]));
  for (const key of sample)
    for (const { language } of languagesOfWord.get(key) ?? []) scores.set(language, scores.get(language)! + 1);
  const [language, score] = [...scores].reduce((best, other) => (other[1] > best[1] ? other : best));
  return score >= sample.length * LEAST_SHARE ? language : 'en';
}

/** The language of a set of documents, by their openings. */
export function languageOfTexts(documents: readonly { text: string }[]): Language {
  const each = Math.ceil((MOST_WORDS * 5) / documents.length);
  return languageOf(documents.flatMap(({ text }) => keysOf(text.slice(0, each))));
}
