import { formatSides } from '../../../src/floor/lengths.ts';
import type { SessionEntry } from '../../../src/protocol/sessions.ts';

export function roomOf({ room }: NonNullable<SessionEntry['about']>): string {
  return room.name || formatSides(room.width, room.depth, room.units);
}
