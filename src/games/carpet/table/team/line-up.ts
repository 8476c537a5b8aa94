import type { Toy, Weapon } from '../../../../collection/toy.ts';
import type { Counts, OwnNumbers, Role } from '../../rules/kit.ts';
import { RANKS } from '../../rules/options.ts';
import { toyOf, type CarpetSeat, type FigureChoice } from '../../rules/seats.ts';

export type Figures = Readonly<Record<string, FigureChoice>>;

/** The weapons that were chosen by hand, by figure. */
export type Weapons = Readonly<Record<string, Weapon>>;

export function countsOf(roles: readonly Role[]): Required<Counts> {
  const counts = RANKS.map((rank) => [
    `${rank}Count`,
    roles.filter((role) => role.rank === rank).length,
  ]);
  return Object.fromEntries(counts) as Required<Counts>;
}

/** Weapons that did not come with their toys, and so must have been chosen by hand. */
export function chosenWeapons(seat: CarpetSeat, roles: readonly Role[]): Weapons {
  const chosen = roles.flatMap((role) => {
    const weapon = seat.figures?.[role.id]?.weapon;
    return weapon && weapon !== toyOf(seat, role)?.weapon ? [[role.id, weapon] as const] : [];
  });
  return Object.fromEntries(chosen);
}

export function withWeapons(figures: Figures, weapons: Weapons): Figures {
  const armed = Object.entries(weapons).map(
    ([id, weapon]) => [id, { ...figures[id], weapon }] as const,
  );
  return { ...figures, ...Object.fromEntries(armed) };
}

/** The same toys and weapons with these numbers, by figure, and no others. */
export function withNumbers(
  figures: Figures,
  numbers: Readonly<Record<string, OwnNumbers | null>>,
): Figures {
  const choices = Object.keys({ ...figures, ...numbers }).flatMap((id) => {
    const { toy, weapon } = figures[id] ?? {};
    const parts = Object.entries({ toy, weapon, ...numbers[id] }).filter(
      ([, value]) => value !== undefined,
    );
    return parts.length > 0 ? [[id, Object.fromEntries(parts)] as const] : [];
  });
  return Object.fromEntries(choices);
}

function placeOf(seat: CarpetSeat, roles: readonly Role[], toy: Toy): Role | undefined {
  return roles.find((role) => {
    const placed = toyOf(seat, role);
    return placed?.id === toy.id && placed.name === toy.name;
  });
}

/** A toy cannot stand in two places, so one that is already in the team changes places. */
export function withToy(seat: CarpetSeat, roles: readonly Role[], role: Role, toy: Toy): Figures {
  const figures = seat.figures ?? {};
  const left = placeOf(seat, roles, toy);
  if (left)
    return { ...figures, [left.id]: figures[role.id] ?? {}, [role.id]: figures[left.id] ?? {} };
  return { ...figures, [role.id]: { toy, weapon: toy.weapon } };
}

export interface Squad {
  readonly figures: Figures;
  /** Choices for figures that the rules leave out, kept in case other rules want them back. */
  readonly bench: Figures;
}

/** Benches the figures that these rules leave out, and recalls the rest. Null if none moves. */
export function refitted({ figures, bench }: Squad, roles: readonly Role[]): Squad | null {
  const isWanted = (id: string): boolean => roles.some((role) => role.id === id);
  if (Object.keys(figures).every(isWanted) && !Object.keys(bench).some(isWanted)) return null;

  const recalled = roles.flatMap((role) => {
    const choice = bench[role.id];
    if (!choice) return [];
    const toy = toyOf({ figures: bench }, role);
    const hasNewPlace = toy && placeOf({ figures }, roles, toy);
    return [[role.id, hasNewPlace ? { ...choice, toy: undefined } : choice] as const];
  });
  const all = Object.entries({ ...bench, ...Object.fromEntries(recalled), ...figures });
  return {
    figures: Object.fromEntries(all.filter(([id]) => isWanted(id))),
    bench: Object.fromEntries(all.filter(([id]) => !isWanted(id))),
  };
}
