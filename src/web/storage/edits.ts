/**
 * The fields of something that a form has changed. A draft holds only these, so that it undoes nothing
 * that was changed elsewhere meanwhile. A cleared field is null, since JSON has no undefined.
 */
export type Edits<V> = { readonly [Field in keyof V]?: V[Field] | null };

export function editsWith<V>(edits: Edits<V>, changes: Partial<V>): Edits<V> {
  const entries = Object.entries(changes).map(([field, value]) => [field, value ?? null] as const);
  return { ...edits, ...Object.fromEntries(entries) };
}

export function edited<V>(original: V, edits: Edits<V>): V {
  const entries = Object.entries(edits).map(
    ([field, value]) => [field, value ?? undefined] as const,
  );
  return { ...original, ...Object.fromEntries(entries) };
}
