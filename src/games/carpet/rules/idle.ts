// For the lab: options that play no part, and figures that cannot do their job.

import type { ItemEffect, Weapon } from '../../../collection/toy.ts';
import { own } from '../../../engine/input.ts';
import { inventionsIn } from '../../../engine/invention.ts';
import { capitalised, count, uncapitalised } from '../../../engine/words.ts';
import { drawingIn } from './field/field.ts';
import { withStars } from './head-starts.ts';
import { RANKS, type CarpetRules } from './options.ts';
import { rolesFor, weaponOf, type CarpetSeat } from './seats.ts';

interface Table {
  readonly rules: CarpetRules;
  readonly seats: readonly CarpetSeat[];
}

const ITEM_OPTIONS: Readonly<Record<string, ItemEffect>> = {
  armourBonus: 'armour',
  bladeBonus: 'blade',
  clockBonus: 'clock',
  teleportCost: 'portal',
  portalMoves: 'portal',
};

const WEAPON_OPTIONS: Readonly<Record<string, Weapon>> = { gunRange: 'gun', wandSight: 'wand' };

export function whyIdle(option: string, table: Table): string | undefined {
  const { rules } = table;
  if (option === 'columns' || option === 'rows') {
    const drawn = drawingIn(rules).size?.[option] ?? 0;
    const reason = `the battlefield is drawn on ${drawn} ${option}, and the floor never has fewer`;
    return rules[option] <= drawn ? reason : undefined;
  }
  // An invention may lend a figure whatever it lacks.
  const lack = inventionsIn(rules).length === 0 ? lackOf(option, table) : undefined;
  return lack ?? whyRankIdle(option, table);
}

function lackOf(option: string, { rules, seats }: Table): string | undefined {
  const item = own(ITEM_OPTIONS, option);
  if (item) return rules.items.includes(item) ? undefined : `there is no ${item} among the items`;

  const weapon = own(WEAPON_OPTIONS, option);
  if (!weapon) return undefined;
  const armed = seats.flatMap((seat) =>
    rolesFor(rules, seat).filter((role) => weaponOf(seat, role) === weapon),
  );
  if (armed.length === 0) return `no figure has a ${weapon}`;
  const isOverridden = weapon === 'gun' && armed.every(({ range }) => range !== null);
  return isOverridden ? 'every gun has its own range, which overrides it' : undefined;
}

function whyRankIdle(option: string, { rules, seats }: Table): string | undefined {
  const rank = RANKS.find((one) => option.startsWith(one) && option !== `${one}Count`);
  if (!rank) return undefined;
  const number = uncapitalised(option.slice(rank.length));
  const choices = seats.flatMap((seat) =>
    rolesFor(rules, seat)
      .filter((role) => role.rank === rank)
      .map(({ id }) => seat.figures?.[id] ?? {}),
  );
  if (choices.length === 0) return `no side has a ${capitalised(rank)}`;
  const isOverridden = choices.every((choice) => number in choice);
  return isOverridden ? `every ${capitalised(rank)} has its own, which overrides it` : undefined;
}

/** What figures can never do without an item's help. */
export function flaws({ rules, seats: given }: Table): string[] {
  const seats = given.map((seat) => withStars(rules, seat));
  const teams = seats.map((seat) => rolesFor(rules, seat));
  const sentences = seats.flatMap((seat, side) => {
    const points = seat.actions ?? rules.actions;
    const tooDear = (deed: string, cost: number): string[] =>
      cost > points
        ? [`${deed}: it costs ${count(cost, 'action point')}, and a turn has ${points}.`]
        : [];
    const rivals = teams.filter((_, other) => other !== side).flat();
    const easiest = Math.min(...rivals.map(({ hitOn }) => hitOn));
    return [
      ...tooDear('Nobody can attack', rules.attackCost),
      ...(teams[side] ?? []).flatMap(({ rank, moveCost, die }) => [
        ...tooDear(`A ${capitalised(rank)} cannot move`, moveCost),
        ...(die < easiest && !rules.topRollHits
          ? [`A ${capitalised(rank)} cannot hit anybody: its die has only ${die} sides.`]
          : []),
      ]),
      ...tooDear('Nobody can stand up', rules.standCost),
    ];
  });
  return [...new Set(sentences)];
}
