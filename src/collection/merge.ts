import { must, refuse } from '../engine/errors.ts';
import { MOST_POWERS } from '../engine/invention-shape.ts';
import type { Invention } from '../engine/invention.ts';
import { quote } from '../engine/words.ts';
import { checkToyCount } from './limits.ts';
import { matchByName } from './matching.ts';
import { idMaker } from './names.ts';
import { couldBeRolled } from './roll.ts';
import { FILE_FIELDS } from './collection-file.ts';
import { hasStats, STATS, type Toy, type ToyCard } from './toy.ts';

/** A toy on its way into a collection. It holds only the fields that its source gave. */
export interface NewToy extends ToyCard {
  readonly name: string;
  /** Its stats were scaled into range as it was read. It is kept only as `madeUp`. */
  readonly scaled?: boolean;
}

/** People type into sheets. JSON and YAML are more often as a program wrote them. */
export type Source = 'sheet' | 'document';

export interface Merged {
  readonly toys: readonly Toy[];
  readonly added: number;
  readonly updated: number;
  readonly unchanged: number;
}

/** Updates the toys that a collection has, which keep their ids, and adds the rest. */
export function mergeToys(
  collection: readonly Toy[],
  arrivals: readonly NewToy[],
  source: Source = 'sheet',
): Merged {
  const places = matchByName(collection, arrivals);
  const newId = idMaker(collection.map((toy) => toy.id));
  const toys = [...collection];
  let updated = 0;

  for (const [index, arrival] of arrivals.entries()) {
    const { scaled: _scaled, ...card } = arrival;
    const place = places[index];
    if (place === undefined) {
      toys.push({ kind: 'character', ...card, id: newId(arrival.name) });
      continue;
    }
    const before = must(toys[place]);
    const madeUp = card.madeUp && !isTypedOver(before, arrival, source);
    const powers = card.powers && joinedPowers(before, card.powers);
    const after = withFields(before, {
      ...card,
      name: before.name,
      madeUp,
      ...(powers && { powers }),
    });
    const isSame = FILE_FIELDS.every((field) => before[field] === after[field]);
    if (isSame && JSON.stringify(before.powers) === JSON.stringify(after.powers)) continue;
    toys[place] = after;
    updated++;
  }
  checkToyCount(toys.length);
  const added = toys.length - collection.length;
  return { toys, added, updated, unchanged: arrivals.length - added - updated };
}

/** A toy keeps the powers that it has, but for any that arrives anew under the same id. */
function joinedPowers({ name, powers = [] }: Toy, arrivals: readonly Invention[]): Invention[] {
  const byId = new Map([...powers, ...arrivals].map((one) => [`${one.game} ${one.id}`, one]));
  if (byId.size <= MOST_POWERS) return [...byId.values()];
  const most = `A toy may have ${MOST_POWERS} powers`;
  return refuse(
    'too-large',
    `${most}, and ${quote(name)} would have ${byId.size}. Take some off it first.`,
  );
}

/**
 * An exported sheet says "made up" beside rolled stats, and goes on saying so when real ones are
 * typed over them. One real stat may happen to equal the rolled one.
 */
function isTypedOver(toy: Toy, arrival: NewToy, source: Source): boolean {
  if (!toy.madeUp || !hasStats(arrival) || arrival.scaled) return false;
  if (source === 'document' && couldBeRolled(arrival)) return false;
  return STATS.filter((stat) => toy[stat] === arrival[stat]).length <= 1;
}

/** Made-up stats never replace real ones, and the mark stays until all four are real. */
export function withFields(toy: Toy, fields: ToyCard): Toy {
  const { madeUp: _mark, ...merged } = { ...toy, ...fields };
  if (fields.madeUp && !toy.madeUp) {
    const real = STATS.filter((stat) => toy[stat] !== undefined);
    for (const stat of real) merged[stat] = toy[stat];
    if (hasStats(toy)) return merged;
  }
  const madeUp = fields.madeUp || (toy.madeUp && !hasStats(fields));
  return madeUp ? { ...merged, madeUp } : merged;
}
