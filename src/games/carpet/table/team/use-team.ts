import { useEffect, useEffectEvent, useRef } from 'react';
import type { Weapon } from '../../../../collection/toy.ts';
import type { CarpetRules } from '../../rules/index.ts';
import type { Counts, OwnNumbers, Role } from '../../rules/kit.ts';
import { rolesFor, type CarpetSeat } from '../../rules/seats.ts';
import { chosenWeapons, refitted, withNumbers, withWeapons } from './line-up.ts';
import type { Figures, Squad, Weapons } from './line-up.ts';

export const USUAL_COUNTS = {
  bossCount: undefined,
  generalCount: undefined,
  normalCount: undefined,
} satisfies Required<Record<keyof Counts, undefined>>;

interface Team {
  readonly roles: readonly Role[];
  /** Changes the toys, and leaves each weapon and number that was chosen by hand where it is. */
  readonly setToys: (figures: Figures) => void;
  readonly arm: (role: Role, weapon: Weapon) => void;
  readonly setNumbers: (role: Role, own: OwnNumbers) => void;
  readonly setCounts: (counts: Counts) => void;
  /** Clears the side's own counts and every figure's own numbers. */
  readonly makeUsual: () => void;
}

/** Keeps what was chosen for a team through changes of toys, of counts and of rules. */
export function useTeam(
  rules: CarpetRules,
  seat: CarpetSeat,
  onChange: (changes: CarpetSeat) => void,
): Team {
  const { figures = {} } = seat;
  const roles = rolesFor(rules, seat);
  const bench = useRef<Figures>({});
  // A chosen weapon that happens to be its toy's own cannot be told from the settings.
  const armed = useRef<Weapons>({});

  const field = (team: Figures, counts: Counts = {}): void =>
    onChange({ ...counts, figures: Object.keys(team).length > 0 ? team : undefined });
  // The game refuses a choice for a figure that is not in the team, so both change at once.
  const recount = (squad: Squad, counts: Counts): void => {
    const fitted = refitted(squad, rolesFor(rules, { ...seat, ...counts })) ?? squad;
    bench.current = fitted.bench;
    field(fitted.figures, counts);
  };

  const refit = useEffectEvent(() => {
    const squad = { figures, bench: bench.current };
    if (refitted(squad, roles)) recount(squad, {});
  });
  const places = roles.map(({ id }) => id).join();
  useEffect(() => refit(), [places, seat.figures]);

  const numbers = Object.fromEntries(roles.map(({ id, own }) => [id, own]));
  return {
    roles,
    setToys(changed) {
      const kept = Object.entries({ ...chosenWeapons(seat, roles), ...armed.current });
      const weapons = kept.filter(([id]) => roles.some((role) => role.id === id));
      field(withNumbers(withWeapons(changed, Object.fromEntries(weapons)), numbers));
    },
    arm({ id }, weapon) {
      armed.current = { ...armed.current, [id]: weapon };
      field(withWeapons(figures, { [id]: weapon }));
    },
    setNumbers: ({ id }, own) => field(withNumbers(figures, { ...numbers, [id]: own })),
    setCounts: (counts) => recount({ figures, bench: bench.current }, counts),
    makeUsual() {
      const squad = { figures: withNumbers(figures, {}), bench: withNumbers(bench.current, {}) };
      recount(squad, USUAL_COUNTS);
    },
  };
}
