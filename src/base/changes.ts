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

/** What turns one value into the next: the next one whole, or the patches of those of its parts that changed. */
export type Patch = { whole: unknown } | { parts: [key: string, patch: Patch][] };

/** For values that are never changed in place. */
export function patchBetween(before: unknown, after: unknown): Patch {
  if (!isPlain(before) || !isPlain(after) || Array.isArray(before) !== Array.isArray(after)) return { whole: after };
  if (!dequal(Object.keys(before), Object.keys(after))) return { whole: after };
  return {
    parts: Object.entries(changedParts(before, after)).map(([key, part]) => [key, patchBetween(before[key], part)]),
  };
}

export function patched(before: unknown, patch: Patch): unknown {
  if ('whole' in patch) return patch.whole;
  const old = before as Record<string, unknown>;
  const parts = Object.fromEntries(patch.parts.map(([key, part]) => [key, patched(old[key], part)]));
  return Array.isArray(old) ? Object.assign([...old], parts) : { ...old, ...parts };
}
