import { z } from 'zod';

/** The schema of one command. */
export function command<Type extends string, Shape extends z.ZodRawShape = Record<never, never>>(
  type: Type,
  shape?: Shape,
) {
  return z.object({ type: z.literal(type), ...(shape as Shape) });
}

export type Of<Schemas extends readonly z.ZodType[]> = z.infer<Schemas[number]>;

export function isAmong<Schemas extends readonly ReturnType<typeof command<string>>[]>(
  schemas: Schemas,
  given: { type: string },
): given is Of<Schemas> {
  return schemas.some((schema) => schema.shape.type.value === given.type);
}

/** One handler for each command of a group. */
export type Handlers<Group extends { type: string }> = {
  [Type in Group['type']]: (command: Extract<Group, { type: Type }>) => void | Promise<void>;
};

/** A thrown error loses all but its message between processes, so failure is a value. A cancel has no message. */
export type Reply = { ok: true } | { ok: false; message: string | null };
