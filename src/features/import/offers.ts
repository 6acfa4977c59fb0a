import { capitalised } from '../../base/format/strings.ts';
import { LONGEST_STEP_TEXT } from '../../model/exercise/limits.ts';
import { type Block, endsSentence, isTitleLike } from './block.ts';
import { type LessonPart, partOfGoal, partOfQuestion } from './lesson-parts.ts';
import { withoutMarkup } from './markup.ts';
import { unwrap } from './unwrap.ts';

/** A worksheet's goal, or one of its questions, which can become a step. */
export interface Offer {
  kind: 'goal' | 'question';
  /** The worksheet's own word for it, such as "Discussion". */
  label: string;
  text: string;
  /** What the worksheet gives as the answer. It is for the notes, and never for the slide. */
  answer: string;
  part: LessonPart;
}

const MOST_OFFERS = 20;
/** A worksheet is short; a book's front matter is not searched. */
const MOST_PASSAGES = 300;

const GOALS = '(?:(?:learning|lesson|our|your|today.s) )?(?:goal|aim|objective|outcome|purpose)s?';
const QUESTIONS =
  'discuss(?:ion)?(?: questions?)?|questions?(?: (?:for|to) \\p{L}+)?|think(?: about it)?|reflect(?:ion)?|wrap.?up|debrief|exit (?:ticket|question)';
const labelled = (names: string) => new RegExp(`^(${names})(?: \\d{1,2})?(?:\\s*:|\\s+\\p{Pd}\\s|\\s*$)\\s*`, 'iu');
const [GOAL, QUESTION] = [labelled(GOALS), labelled(QUESTIONS)];
const ANSWER = /(?:^|(?<=[.?!)]\s))\s*(?:(?:model|sample|suggested) )?(?:answer|solution)\s*:\s*/i;
const NUMBERED_HEADING = /^(?:part|section|step) +(?:\d+|[ivx]+)\b[\s:.\p{Pd}]*/iu;
const ITEM = /^[ \t]*(?:[-•*–]|\(?(?:\d{1,2}|[a-h])[.)]|q\d{1,2}[:.)])[ \t]+/gim;
const ASKS = /[?？؟](?!\p{L})/u;

function isHeading({ text, level }: Block): boolean {
  if (level !== undefined) return true;
  if (!isTitleLike(text) || text.search(ITEM) === 0) return false;
  const afterLabel = text.replace(GOAL, '').replace(QUESTION, '');
  return NUMBERED_HEADING.test(text) || afterLabel === '' || (afterLabel === text && !endsSentence(text));
}

/** What comes before a list, and then its items, each on one line and without its mark. */
function itemsOf(text: string): string[] {
  const items = withoutMarkup(text).split(ITEM);
  return unwrap(items, []).map((item) => item.replace(/_{3,}/g, '').replace(/\s+/g, ' ').trim());
}

/** A goal is one step, and its list stays a list. */
function goalText(passage: string): string {
  const [first = '', ...items] = itemsOf(passage);
  return [capitalised(first), ...items.map((item) => `- ${item}`)].filter(Boolean).join('\n');
}

/** Each item of a list is a question of its own. An answer that stands alone has no text. */
function questionsIn(passage: string, heading: string, label: string): Offer[] {
  const items = itemsOf(passage);
  const lead = items.length > 1 ? items[0]! : '';
  return items.flatMap((item, at) => {
    const [text = '', ...answers] = item.split(ANSWER).map((piece) => piece.trim());
    const isAsked = ASKS.test(text) || (label !== '' && endsSentence(text) && (at > 0 || !lead));
    if (!isAsked && (text || answers.length === 0)) return [];
    const part = partOfQuestion(`${lead} ${text}`, `${heading} ${label}`);
    return { kind: 'question', label, text: capitalised(text), answer: answers.join(' '), part };
  });
}

interface Passage {
  /** As the file has it. */
  source: string;
  /** Without its label. */
  text: string;
  heading: string;
  /** Its own label, or else the one that it stands under. */
  label: string;
}

/** The passages that are not headings, each with what stands above it. */
function inContext(blocks: readonly Block[]): Passage[] {
  let [heading, above] = ['', ''];
  const labelOf = (text: string) => capitalised((GOAL.exec(text) ?? QUESTION.exec(text))?.[1] ?? '');
  return blocks.flatMap((block) => {
    const [first = '', ...rest] = block.text.split('\n');
    const opensPart = rest.length > 0 && NUMBERED_HEADING.test(first) && isTitleLike(first);
    if (opensPart || isHeading(block)) {
      heading = opensPart ? first : block.text;
      above = labelOf(heading.replace(NUMBERED_HEADING, ''));
      if (!opensPart) return [];
    }
    const whole = opensPart ? rest.join('\n') : block.text;
    const own = labelOf(whole);
    // A label reaches the list that it introduces, which may come as a paragraph for each item.
    if (own && whole.endsWith(':')) above = own;
    return { source: block.text, text: whole.replace(GOAL, '').replace(QUESTION, ''), heading, label: own || above };
  });
}

/** The goal and the questions among the passages that are in no document, and the passages that gave them. */
export function offersIn(blocks: readonly Block[]): { offers: Offer[]; used: Set<string> } {
  const offers: Offer[] = [];
  const used = new Set<string>();
  for (const { source, text, heading, label } of inContext(blocks.slice(0, MOST_PASSAGES))) {
    if (text.length > LONGEST_STEP_TEXT || offers.length >= MOST_OFFERS) continue;
    const last = offers.at(-1);
    const continues = last?.kind === 'goal' && last.label === label;
    if (GOAL.test(label) && (!continues || text.search(ITEM) === 0)) {
      const goal = [continues && last.text, goalText(text)].filter(Boolean).join('\n');
      if (!goal || goal.length > LONGEST_STEP_TEXT) continue;
      if (continues) offers.pop();
      offers.push({ kind: 'goal', label, text: goal, answer: '', part: partOfGoal(goal) });
      used.add(source);
      continue;
    }
    for (const found of questionsIn(text, heading, QUESTION.test(label) ? label : '')) {
      const asked = offers.at(-1);
      if (found.text) offers.push(found);
      else if (asked?.kind === 'question') asked.answer ||= found.answer;
      else continue;
      used.add(source);
    }
  }
  return { offers, used };
}
