import { useEffect, useEffectEvent, useRef } from 'react';
import type { Weapon } from '../../../../collection/toy.ts';
import type { Role } from '../../rules/kit.ts';
import type { CarpetSeat } from '../../rules/seats.ts';
import { chosenWeapons, refitted, withWeapons, type Figures, type Weapons } from './line-up.ts';

interface Team {
  /** Changes the toys, and leaves each weapon that was chosen by hand where it is. */
  readonly setFigures: (figures: Figures) => void;
  readonly arm: (role: Role, weapon: Weapon) => void;
}

/** Keeps what was chosen for a team through changes of toys and of rules. */
export function useTeam(
  roles: readonly Role[],
  seat: CarpetSeat,
  onChange: (changes: CarpetSeat) => void,
): Team {
  const { figures = {} } = seat;
  const bench = useRef<Figures>({});
  // A chosen weapon that happens to be its toy's own cannot be told from the settings.
  const armed = useRef<Weapons>({});

  // The game refuses a choice for a figure that a change of rules has taken out of the team.
  const refit = useEffectEvent(() => {
    const squad = refitted({ figures, bench: bench.current }, roles);
    if (!squad) return;
    bench.current = squad.bench;
    onChange({ figures: squad.figures });
  });
  useEffect(() => refit(), [roles, seat.figures]);

  return {
    setFigures(changed) {
      const kept = Object.entries({ ...chosenWeapons(seat, roles), ...armed.current });
      const weapons = kept.filter(([id]) => roles.some((role) => role.id === id));
      const team = withWeapons(changed, Object.fromEntries(weapons));
      onChange({ figures: Object.keys(team).length > 0 ? team : undefined });
    },
    arm({ id }, weapon) {
      armed.current = { ...armed.current, [id]: weapon };
      onChange({ figures: withWeapons(figures, { [id]: weapon }) });
    },
  };
}
