/** What a map holds for a key, which is found and put there the first time. */
export function remembered<Key, Value>(
  shelf: Pick<Map<Key, Value>, 'get'> & { set(key: Key, value: Value): unknown },
  key: Key,
  find: () => Value,
): Value {
  const known = shelf.get(key);
  if (known !== undefined) return known;
  const value = find();
  shelf.set(key, value);
  return value;
}
