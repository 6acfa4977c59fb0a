/** Remembers the last call, and gives its very result again while every argument is the very same. */
export function memoize<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, at) => arg === args[at])) last = { args, result: work(...args) };
    return last.result;
  };
}

/** Remembers every call. */
export function eachOnce<Key, Result>(work: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key)!;
  };
}

/** Remembers a result for as long as its first argument lives. That argument must decide the others. */
export function keptWith<Key extends WeakKey, Rest extends unknown[], Result>(
  work: (key: Key, ...rest: Rest) => Result,
): (key: Key, ...rest: Rest) => Result {
  const results = new WeakMap<Key, Result>();
  return (key, ...rest) => {
    if (!results.has(key)) results.set(key, work(key, ...rest));
    return results.get(key)!;
  };
}

/** Gives back the very value that it was given last, for as long as each new one is equal to that. */
export function steadied<Value>(isEqual: (a: unknown, b: unknown) => boolean): (value: Value) => Value {
  let last: Value;
  return (value) => (isEqual(value, last) ? last : (last = value));
}

/** Gives an object further `keys`, which are all worked out together, when one of them is first read. */
export function withLazy<Known extends object, Rest extends object>(
  known: Known,
  keys: readonly (keyof Rest)[],
  work: () => Rest,
): Known & Rest {
  const rest = memoize(work);
  for (const key of keys) Object.defineProperty(known, key, { enumerable: true, get: () => rest()[key] });
  return known as Known & Rest;
}
