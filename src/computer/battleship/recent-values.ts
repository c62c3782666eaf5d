/** A cache of up to `limit` values, each under the JSON of what it was made from. */
export function recentValues<T>(limit: number): (source: unknown, make: () => T) => T {
  const values = new Map<string, T>();
  return (source, make) => {
    const key = JSON.stringify(source);
    if (!values.has(key)) {
      if (values.size >= limit) values.clear();
      values.set(key, make());
    }
    return values.get(key)!;
  };
}
