import { FILE_FIELDS } from '../../../collection/collection-file.ts';
import { STATS, type Toy } from '../../../collection/toy.ts';
import { isSameData } from '../../../collection/fingerprint.ts';

/**
 * A collection's toys without an import, which took them from `before` to `after`. A toy that has
 * been edited since stays as it is.
 */
export function withoutImport(
  toys: readonly Toy[],
  before: readonly Toy[],
  after: readonly Toy[],
): Toy[] {
  const earlier = new Map(before.map((toy) => [toy.id, toy]));
  const touched = new Map(
    after.filter((toy) => toy !== earlier.get(toy.id)).map((toy) => [toy.id, toy]),
  );
  return toys.flatMap((toy) => {
    const imported = touched.get(toy.id);
    return imported && isAsImported(toy, imported) ? (earlier.get(toy.id) ?? []) : toy;
  });
}

/** Stats that were rolled since are nobody's work, so they do not count as an edit. */
function isAsImported(toy: Toy, imported: Toy): boolean {
  const rolled: readonly string[] = toy.madeUp
    ? ['madeUp', ...STATS.filter((stat) => imported[stat] === undefined)]
    : [];
  if (!isSameData(toy.powers, imported.powers)) return false;
  return FILE_FIELDS.every((field) => toy[field] === imported[field] || rolled.includes(field));
}
