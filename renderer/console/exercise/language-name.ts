const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** An opened file may name its language with anything at all. */
export function languageName(tag: string): string {
  try {
    return NAMES.of(tag) ?? tag;
  } catch {
    return tag;
  }
}
