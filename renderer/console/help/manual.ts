import { Marked } from 'marked';

const texts = import.meta.glob<string>('../../../docs/*.md', { query: '?raw', import: 'default', eager: true });
const images = import.meta.glob<string>('../../../docs/images/*.png', { import: 'default', eager: true });

/** In the order to read them in. The other pages of the folder are for those who build the app. */
const NAMES = [
  'teaching',
  'your-lesson',
  'your-texts',
  'lessons',
  'paper',
  'phones',
  'sharing',
  'corpus',
  'words',
  'languages',
  'file-input',
  'data',
  'command-line',
  'install',
];

export const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-');

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'image') token.href = images[`../../../docs/${token.href as string}`]!;
  },
  renderer: {
    // With no network, a link leads only to another page of the manual.
    link({ href, tokens }) {
      return NAMES.includes(href.split('.md')[0]!) || href.startsWith('#') ? false : this.parser.parseInline(tokens);
    },
  },
});

export const PAGES = NAMES.flatMap((name) => {
  const text = texts[`../../../docs/${name}.md`];
  return text ? [{ name, text, title: /^# (.*)/.exec(text)![1]!, html: markdown.parse(text, { async: false }) }] : [];
});
