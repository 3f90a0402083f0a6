const isNamed = ([, value]: [string, unknown]) => typeof value === 'object' && value !== null && 'name' in value;

/** Whether two JSON values are equal. The order of keys counts only in a list of named things by their ids. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const entries = Object.entries(a);
  const keys = Object.keys(b);
  return (
    entries.length === keys.length &&
    (!entries.every(isNamed) || entries.every(([key], index) => key === keys[index])) &&
    entries.every(([key, value]) => same(value, (b as Record<string, unknown>)[key]))
  );
}
