// Which part of a first lesson a worksheet's words are about. In doubt it is a later one, which gives nothing away.

/** In teaching order. */
export const LESSON_PARTS = [
  'opening',
  'counting',
  'distance',
  'queries',
  'length',
  'normalising',
  'angle',
  'closing',
] as const;
export type LessonPart = (typeof LESSON_PARTS)[number];

const anyOf = (words: string) => new RegExp(`(?<![\\p{L}\\p{N}])(?:${words})(?![\\p{L}\\p{N}])`, 'iu');

const SIGNS: Record<Exclude<LessonPart, 'opening'>, RegExp> = {
  counting: anyOf(
    'count(?:s|ed|ing)?|bag of words|vectors?|matrix|coordinates?|ax[ei]s|origin|spot|stand(?:s|ing)?|\\(\\d+, ?\\d+',
  ),
  distance: anyOf('near(?:er|est|by)?|close(?:r|st)?|far|f[au]rthe(?:r|st)|apart|neighbou?rs?|distances?|euclidean'),
  queries: anyOf('quer(?:y|ies)|search(?:es|ed|ing)?|q\\d+|rank(?:s|ed|ing)?|wins?|winners?|won'),
  length: anyOf('lengths?|long(?:er|est)?|short(?:er|est)?|twice|doubl(?:e|es|ed|ing)|magnitudes?|repeat(?:s|ed|ing)?'),
  normalising: anyOf(
    'normali[sz]\\p{L}*|unit (?:vectors?|length|circle)|sphere|directions?|proportions?|divid(?:e|es|ed|ing)|(?:same|equal) (?:length|twine|string)|\\(\\d\\.\\d+,',
  ),
  angle: anyOf('angles?|degrees|cos(?:ines?)?|(?:dot|inner) products?|similarit(?:y|ies)'),
  closing: anyOf(
    'wrap.?up|debrief|exit (?:ticket|question)|conclusions?|recap|closing|reflect(?:ion)?|takeaways?|dimensions|thousands?|real search|today|learn(?:ed|t)',
  ),
};

const latestIn = (text: string) => LESSON_PARTS.findLast((part) => part !== 'opening' && SIGNS[part].test(text));

/** A heading says how far the worksheet has got, whatever the question's own words. */
export const partOfQuestion = (text: string, heading: string): LessonPart =>
  latestIn(`${heading}\n${text}`) ?? 'closing';

/** A goal may name ideas that are still to come. One that names the remedy would answer the lesson's question. */
export function partOfGoal(text: string): LessonPart {
  const plain = text.replace(/similarit/gi, '');
  return SIGNS.normalising.test(plain) || SIGNS.angle.test(plain) ? 'closing' : 'opening';
}
