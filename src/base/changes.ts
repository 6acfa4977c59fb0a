import { dequal } from 'dequal/lite';

/** The very same object when nothing differs. A key that is present but undefined must not erase a value. */
export function changed<T extends object>(whole: T, changes: Partial<T>): T {
  const differing = Object.entries(changes).filter(
    ([key, value]) => value !== undefined && !dequal(value, whole[key as keyof T]),
  );
  return differing.length === 0 ? whole : { ...whole, ...Object.fromEntries(differing) };
}

/** The parts that are not the very same as before. */
export function changedParts<Whole extends object>(before: Whole | undefined, after: Whole): Partial<Whole> {
  const differing = Object.entries(after).filter(([key, part]) => !before || part !== before[key as keyof Whole]);
  return Object.fromEntries(differing) as Partial<Whole>;
}

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value instanceof Object && value.constructor === Object);

/** A copy that came from another process, with every part that has not changed put back as the very same one. */
export function sharingWith<Value>(old: unknown, copy: Value): Value {
  if (!isPlain(old) || !isPlain(copy) || Array.isArray(old) !== Array.isArray(copy)) return copy;
  const parts: Record<string, unknown> = copy;
  const keys = Object.keys(parts);
  let isSame = keys.length === Object.keys(old).length;
  for (const key of keys) {
    const part = sharingWith(old[key], parts[key]);
    if (part === old[key] && key in old) parts[key] = old[key];
    else isSame = false;
  }
  return isSame ? (old as Value) : copy;
}
