import type { Hit } from './count.ts';

/** A stretch of text. Joined in order, a text's pieces are exactly its original characters. */
export interface Piece {
  text: string;
  /** The axis that counts it; the first, where two overlap. */
  axis?: number;
  missed?: true;
}

export function mark(text: string, hits: readonly Hit[], misses: readonly Hit[] = []): Piece[] {
  const edges = [...new Set([0, text.length, ...[...hits, ...misses].flatMap((hit) => [hit.start, hit.end])])];
  edges.sort((a, b) => a - b);
  return edges.slice(1).map((end, index): Piece => {
    const start = edges[index]!;
    const covers = (hit: Hit) => hit.start <= start && end <= hit.end;
    const piece = { text: text.slice(start, end) };
    const hit = hits.find(covers);
    if (hit) return { ...piece, axis: hit.axis };
    return misses.some(covers) ? { ...piece, missed: true } : piece;
  });
}
