// Reading or adding a field by a name that is not in the source is several times slower than by
// one that is. So zones lie in a list, which is quick to copy, and each name is an accessor on the
// game's own prototype, which engines inline wherever the game's code uses it.

import type { Catalogue } from './cards.ts';
import { copyList, type Zone, type Zones } from './zones/zone.ts';

export interface Slotted {
  /** Each zone's value, in the order that they were declared. */
  readonly slots: unknown[];
}

type Copier = (value: unknown) => unknown;

/** The shared zones of a game, or those of each seat. */
export class ZoneSet {
  readonly entries: readonly (readonly [name: string, zone: Zone])[];
  readonly #copiers: readonly (Copier | undefined)[];

  constructor(zones: Zones) {
    this.entries = Object.entries(zones);
    this.#copiers = this.entries.map(([, zone]) => zone.copy);
  }

  /** Gives a class of the game's own a field for each zone. */
  install(prototype: Slotted): void {
    this.entries.forEach(([name], slot) => {
      Object.defineProperty(prototype, name, {
        enumerable: true,
        get(this: Slotted) {
          return this.slots[slot];
        },
        set(this: Slotted, value: unknown) {
          this.slots[slot] = value;
        },
      });
    });
    Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), {
      value: inspector(this.entries.map(([name]) => name)),
    });
  }

  create(catalogue: Catalogue): unknown[] {
    return this.entries.map(([, zone]) => zone.create(catalogue));
  }

  copy(slots: readonly unknown[]): unknown[] {
    const copiers = this.#copiers;
    // oxlint-disable-next-line unicorn/no-new-array -- `slice` and `map` are slower.
    const copies = new Array<unknown>(slots.length);
    for (let slot = 0; slot < slots.length; slot++) {
      const copy = copiers[slot];
      const value = slots[slot];
      if (copy === undefined) copies[slot] = value;
      else if (copy !== copyList) copies[slot] = copy(value);
      else copies[slot] = (value as unknown[]).length === 0 ? [] : (value as unknown[]).slice();
    }
    return copies;
  }
}

const WORTH_PRINTING = ['turn', 'turnNumber', 'mover', 'result', 'seats'];

/** Lets `console.log` show zones by their names. */
function inspector(names: readonly string[]): (this: Record<string, unknown>) => object {
  return function () {
    const shown = [...names, ...WORTH_PRINTING].filter((name) => name in this);
    return Object.fromEntries(shown.map((name) => [name, this[name]]));
  };
}
