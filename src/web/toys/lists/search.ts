import { folded } from '../../../collection/names.ts';
import { lacksStats } from '../../../collection/roll.ts';
import type { Toy } from '../../../collection/toy.ts';
import { photoKeyOf } from '../../storage/toys/photo-key.ts';

export const FILTERS = {
  giant: { label: 'Giants', keeps: (toy) => toy.kind === 'giant' },
  swapper: { label: 'Swappers', keeps: (toy) => toy.kind === 'swapper' },
  character: { label: 'Characters', keeps: (toy) => toy.kind === 'character' },
  item: { label: 'Items', keeps: (toy) => toy.kind === 'item' },
  statless: { label: 'No stats', keeps: lacksStats },
  madeUp: { label: 'Made-up stats', keeps: (toy) => toy.madeUp === true },
  photoless: { label: 'No photo', keeps: (toy) => photoKeyOf(toy.id) === undefined },
} as const satisfies Record<string, { label: string; keeps: (toy: Toy) => boolean }>;

export interface Search {
  readonly text: string;
  readonly element?: string;
  readonly filter?: keyof typeof FILTERS;
}

const ALPHABET = new Intl.Collator(undefined, { numeric: true });

export function byName(toys: readonly Toy[]): Toy[] {
  return toys.toSorted((one, other) => ALPHABET.compare(one.name, other.name));
}

/** Case, accents and hyphens do not matter: "zoe" finds Zoë. */
export function searchToys(toys: readonly Toy[], search: Search): readonly Toy[] {
  const { text, element, filter } = search;
  const wanted = folded(text);
  const isNamed = ({ name }: Toy): boolean =>
    wanted ? folded(name).includes(wanted) : name.includes(text.trim());
  return toys.filter(
    (toy) =>
      (element === undefined || toy.element === element) &&
      (filter === undefined || FILTERS[filter].keeps(toy)) &&
      isNamed(toy),
  );
}
