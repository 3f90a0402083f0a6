/** A deep copy of a JSON value. `structuredClone` is ten times slower. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

const isNested = (value: unknown) => typeof value === 'object' && value !== null;

/** For a value that never changes and is copied many times, as for each run of a forecast. It is walked only once. */
export function copierOf<T>(value: T): () => T {
  if (!isNested(value)) return () => value;
  if (Array.isArray(value)) {
    const items = value.map(copierOf);
    return (items.length ? () => items.map((copy) => copy()) : () => []) as () => T;
  }
  const keys = Object.keys(value as object) as (keyof T)[];
  if (!keys.length) return () => ({}) as T;
  const nested = keys.filter((key) => isNested(value[key])).map((key) => ({ key, copy: copierOf(value[key]) }));
  return () => {
    const whole = { ...value };
    for (const { key, copy } of nested) whole[key] = copy();
    return whole;
  };
}
