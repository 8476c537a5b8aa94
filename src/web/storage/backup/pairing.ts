import { FILE_FIELDS } from '../../../collection/collection-file.ts';
import { withFields } from '../../../collection/merge.ts';
import { idMaker, nameKey } from '../../../collection/names.ts';
import { STATS, type Toy } from '../../../collection/toy.ts';
import { isSameData } from '../../../collection/fingerprint.ts';
import { areRelated, lineageStanding, versionOf } from '../lineage.ts';
import { photoKeyOf, stemOf } from '../toys/photo-key.ts';
import type { TracedToy } from '../toys/traced.ts';

/** A toy with all that is known of it, and the id here of the collection that it belongs in. */
export interface WholeToy extends TracedToy {
  readonly image: string | undefined;
  readonly home: string;
}

/** A way to know one toy in two places. Only toys that share a key are put to the test. */
interface Clue {
  readonly keys: (toy: WholeToy) => readonly string[];
  readonly holds: (arrival: WholeToy, here: WholeToy) => boolean;
}

const standing = (arrival: WholeToy, here: WholeToy): string =>
  lineageStanding(arrival.lineage, here.lineage);
const isGuessed = (...toys: WholeToy[]): boolean => toys.some(({ lineage }) => lineage.guessed);

const ids: Clue['keys'] = ({ lineage }) => lineage.ids;

const PROOFS: readonly Clue[] = [
  { keys: ids, holds: (arrival, here) => standing(arrival, here) === 'level' },
  { keys: ids, holds: (arrival, here) => standing(arrival, here) !== 'clash' },
];

const GUESSES: readonly Clue[] = [
  // Alike in every way, as when one list was imported on two devices.
  { keys: ({ home, lineage }) => [`${home} ${versionOf(lineage)}`], holds: () => true },
  {
    keys: ({ home, lineage }) => lineage.versions.map((version) => `${home} ${version}`),
    holds: (arrival, here) => isGuessed(arrival, here) && standing(arrival, here) !== 'clash',
  },
  { keys: ids, holds: mayBeOneOldToy },
  { keys: ({ home, toy }) => [`${home} ${nameKey(toy.name)}`], holds: mayBeOneOldToy },
  { keys: ({ home, toy }) => [`${home} ${stemOf(toy.id)}`], holds: mayBeOneOldToy },
];

/** For each arrival, the toy here that it is, if any. No toy is paired twice. */
export function pairToys<T extends WholeToy>(
  arrivals: readonly WholeToy[],
  residents: readonly T[],
  guessing: boolean,
): Map<WholeToy, T> {
  const pairs = new Map<WholeToy, T>();
  const unpaired = new Set(residents);

  for (const { keys, holds } of guessing ? [...PROOFS, ...GUESSES] : PROOFS) {
    const index = new Map<string, Set<T>>();
    for (const here of unpaired) {
      for (const key of keys(here)) index.set(key, (index.get(key) ?? new Set()).add(here));
    }
    const partnerOf = (arrival: WholeToy): T | undefined => {
      for (const key of keys(arrival)) {
        for (const here of index.get(key) ?? []) if (holds(arrival, here)) return here;
      }
      return undefined;
    };

    for (const arrival of arrivals) {
      const here = pairs.has(arrival) ? undefined : partnerOf(arrival);
      if (!here) continue;
      pairs.set(arrival, here);
      unpaired.delete(here);
      for (const key of keys(here)) index.get(key)?.delete(here);
    }
  }
  return pairs;
}

/** Release 0.1 kept no history, so its copies of a toy are joined only where nothing is lost. */
function mayBeOneOldToy(arrival: WholeToy, here: WholeToy): boolean {
  if (!isGuessed(arrival, here)) return false;
  const hasCommonPast = arrival.lineage.versions.some((one) => here.lineage.versions.includes(one));
  if (hasCommonPast && areRelated(arrival.lineage, here.lineage)) return false;
  if (arrival.image && here.image && arrival.image !== here.image) return false;

  const [one, other] = [arrival.toy, here.toy];
  if (one.powers && other.powers && !isSameData(one.powers, other.powers)) return false;
  const yielding: readonly string[] = one.madeUp || other.madeUp ? STATS : [];
  const disagree = FILE_FIELDS.filter((field) => field !== 'name' && field !== 'madeUp')
    .filter((field) => !yielding.includes(field))
    .some((field) => (one[field] ?? other[field]) !== (other[field] ?? one[field]));
  return !disagree && (nameKey(one.name) === nameKey(other.name) || isRenamed(one, other));
}

/** An id is made from a toy's first name, and stays when it is renamed. */
function isRenamed(one: Toy, other: Toy): boolean {
  if (photoKeyOf(one.id) && one.id === other.id) return true;
  return !hasFirstName(one) || !hasFirstName(other);
}

function hasFirstName({ id, name }: Toy): boolean {
  const stem = stemOf(id);
  return [stem, stem.replace(/-\d+$/, '')].includes(idMaker([])(name));
}

/** One toy from two copies with no known order. Each fills the other's gaps. */
export function blended(arrival: Toy, here: Toy): Toy {
  const known = Object.entries(here).filter(([, value]) => (value ?? undefined) !== undefined);
  const name = hasFirstName(here) && !hasFirstName(arrival) ? arrival.name : here.name;
  return { ...withFields(arrival, Object.fromEntries(known)), name };
}
