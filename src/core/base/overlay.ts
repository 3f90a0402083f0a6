export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * JSON Merge Patch (RFC 7396): objects are merged, null removes a field, and anything else replaces it.
 * A patch that names every field also gives their order.
 */
export function overlaid(base: unknown, over: unknown): unknown {
  if (!isObject(over)) return over;
  const old = isObject(base) ? base : {};
  const merged = new Map(Object.keys(old).every((key) => Object.hasOwn(over, key)) ? [] : Object.entries(old));
  for (const [key, value] of Object.entries(over)) {
    if (value === null) merged.delete(key);
    else merged.set(key, overlaid(Object.hasOwn(old, key) ? old[key] : undefined, value));
  }
  return Object.fromEntries(merged);
}

/** The whole of `own`, such that overlaying it on `base` leaves nothing of `base`. */
export function withRemovals(base: unknown, own: unknown): unknown {
  if (!isObject(base) || !isObject(own)) return own;
  const kept = Object.entries(own).map(([key, value]) => [key, withRemovals(base[key], value)]);
  const gone = Object.keys(base).flatMap((key) => (Object.hasOwn(own, key) ? [] : [[key, null]]));
  return Object.fromEntries([...kept, ...gone]);
}

/** Without listing its keys. */
export function isEmpty(record: object): boolean {
  for (const key in record) if (Object.hasOwn(record, key)) return false;
  return true;
}
