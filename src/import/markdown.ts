import { Lexer, type MarkedToken, type Token } from 'marked';
import { paragraphBlock, rowBlocks, type Block } from './block.ts';
import { paragraphsOf } from './lines.ts';

const SIGNS = /^#{1,6} +\S|(?<![*\w])\*\*[^*\s][^*\n]*\*\*(?!\*)|\]\(https?:|^\|?[ :]*-{3,}[ :]*\||\S\n={3,}$/m;
const FRONT_MATTER = /^\s*---\n(\w+:.*\n(?:.+\n){0,40}?)---\n/;
/** The lexer slows more than in step with its input, so a long file goes to it in pieces. */
const PIECE = 20_000;

export function looksLikeMarkdown(text: string): boolean {
  return SIGNS.test(text.slice(0, PIECE));
}

export function markdownBlocks(evenText: string): Block[] {
  const front = FRONT_MATTER.exec(evenText);
  const title = /^title: *["']?(.+?)["']?$/m.exec(front?.[1] ?? '')?.[1];
  const blocks = piecesOf(evenText.slice(front?.[0].length)).flatMap((piece) => Lexer.lex(piece).flatMap(blocksOf));
  return [...(title ? [{ text: title, level: 0 }] : []), ...blocks.filter((block) => block.text)];
}

function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const { index } of text.matchAll(/\n\n(?=\S)/g)) {
    if (index - start < PIECE) continue;
    pieces.push(text.slice(start, index));
    start = index;
  }
  return [...pieces, text.slice(start)];
}

function blocksOf(lexed: Token): Block[] {
  const token = lexed as MarkedToken;
  switch (token.type) {
    case 'heading':
      return [{ text: plain(token.tokens), level: token.depth }];
    case 'paragraph':
    case 'text':
      return paragraph(token.tokens ?? [token]);
    case 'blockquote':
      return token.tokens.flatMap(blocksOf);
    case 'list':
      return token.items.flatMap((item) => item.tokens.flatMap(blocksOf));
    case 'table':
      return rowBlocks([token.header, ...token.rows].map((row) => row.map((cell) => plain(cell.tokens))));
    case 'code':
      return paragraphsOf(token.text);
    case 'html':
      return paragraphsOf(token.text.replace(/<!--[^]*?(?:-->|$)|<[^<>]*>/g, ''));
    default:
      return [];
  }
}

/** A bold first line is a heading, though Markdown runs it into the paragraph below. */
function paragraph(tokens: Token[]): Block[] {
  const text = plain(tokens);
  const bold = tokens[0]?.type === 'strong' ? plain(tokens.slice(0, 1)) : undefined;
  if (!bold || !`${text}\n`.startsWith(`${bold}\n`)) return [{ text }];
  return [paragraphBlock(bold, true), { text: text.slice(bold.length).trim() }];
}

function plain(tokens: Token[]): string {
  return tokens.map(inline).join('').trim();
}

function inline(lexed: Token): string {
  const token = lexed as MarkedToken;
  if (token.type === 'br') return '\n';
  if (token.type === 'html') return /^<br/i.test(token.text) ? '\n' : '';
  if (token.type === 'image') return '';
  if ('tokens' in token && token.tokens) return token.tokens.map(inline).join('');
  return 'text' in token ? token.text : '';
}
