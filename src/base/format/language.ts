import { IntlMessageFormat } from 'intl-messageformat';
import { memoize } from '../memoize.ts';
import { enGB } from '../messages/en-GB/index.ts';

export type MessageId = keyof typeof enGB;
export type Catalogue = Record<MessageId, string>;

/** How one language writes messages, numbers and lists. Each formatter is made on first use, since most never are. */
export class Language {
  readonly tag: string;
  /** Where it differs from British English. Only this and the tag pass between processes. */
  readonly messages: Partial<Catalogue>;
  readonly #formatters = new Map<string, unknown>();

  constructor(tag: string, messages: Partial<Catalogue>) {
    this.tag = tag;
    this.messages = messages;
  }

  message(id: MessageId, values: Record<string, string | number> | undefined): string {
    const pattern = this.messages[id] ?? enGB[id];
    if (!pattern.includes('{')) return pattern;
    const format = this.#formatter(id, () => new IntlMessageFormat(pattern, this.tag, undefined, { ignoreTag: true }));
    return format.format(values) as string;
  }

  /** With a true minus sign, and none on a zero. `key` stands for the options. */
  number(value: number, key: string, options: Intl.NumberFormatOptions): string {
    const format = this.#formatter(key, () => new Intl.NumberFormat(this.tag, { ...options, signDisplay: 'negative' }));
    return format.format(value).replace('-', '−');
  }

  get decimalSign(): string {
    return this.number(0.5, 'grouped', {}).replace(/\p{Nd}/gu, '');
  }

  list(entries: readonly string[], type: Intl.ListFormatType): string {
    return this.#formatter(type, () => new Intl.ListFormat(this.tag, { type })).format(entries);
  }

  #formatter<Formatter>(key: string, make: () => Formatter): Formatter {
    if (!this.#formatters.has(key)) this.#formatters.set(key, make());
    return this.#formatters.get(key) as Formatter;
  }
}

export const ENGLISH = new Language('en-GB', {});

export type LanguageData = Pick<Language, 'tag' | 'messages'>;

export const languageFrom = memoize(({ tag, messages }: LanguageData) => new Language(tag, messages));
