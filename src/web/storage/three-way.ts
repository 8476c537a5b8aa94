import { isSameData } from '../../collection/fingerprint.ts';

/**
 * What is stored, with the fields that an editor changed since it was opened. Undefined if another
 * tab has meanwhile changed one of the same fields in a different way.
 */
export function withOwnEdits<V extends object>(stored: V, opened: V, edited: V): V | undefined {
  const differ = (one: V, other: V, field: keyof V): boolean =>
    !isSameData(one[field] ?? null, other[field] ?? null);
  const fields = Object.keys({ ...opened, ...edited }) as (keyof V)[];
  const own = fields.filter((field) => differ(opened, edited, field));
  if (own.some((field) => differ(opened, stored, field) && differ(edited, stored, field))) {
    return undefined;
  }
  return { ...stored, ...Object.fromEntries(own.map((field) => [field, edited[field]])) };
}
