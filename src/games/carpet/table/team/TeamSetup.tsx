import { useMemo, useState, type ReactNode } from 'react';
import { drawTeam } from '../../../../collection/seating.ts';
import { WEAPONS, type Toy } from '../../../../collection/toy.ts';
import { createRandom } from '../../../../engine/random.ts';
import { variables } from '../../../../web/parts/css-variables.ts';
import { Aside } from '../../../../web/parts/Page.tsx';
import { elementLook } from '../../../../web/parts/paints.ts';
import { Select } from '../../../../web/parts/Select.tsx';
import { ToyArt } from '../../../../web/parts/ToyArt.tsx';
import { useCollections } from '../../../../web/storage/toys/shelves.ts';
import type { SeatSetupProps } from '../../../../web/tables/table.ts';
import { LenderChips } from '../../../../web/toys/setup/LenderChips.tsx';
import {
  lenderOf,
  lendersOf,
  STARTER_SET,
  type Lender,
} from '../../../../web/toys/setup/lenders.ts';
import { choicesOf } from '../../../../web/toys/words.ts';
import { carpet, type CarpetTypes } from '../../rules/index.ts';
import { figureLabel, kitOf, type Role } from '../../rules/kit.ts';
import { toyOf, weaponOf } from '../../rules/seats.ts';
import { withToy } from './line-up.ts';
import styles from './TeamSetup.module.css';
import { ToyPicker } from './ToyPicker.tsx';
import { useTeam } from './use-team.ts';

/** A toy and a weapon for each figure: a whole team at one tap, then any figure by hand. */
export function TeamSetup({ rules, settings, onChange }: SeatSetupProps<CarpetTypes>): ReactNode {
  const collections = useCollections();
  const lenders = useMemo(() => lendersOf(collections), [collections]);
  const [lastChosen, setLastChosen] = useState<string>();
  const [picking, setPicking] = useState<Role>();
  const { roles } = kitOf(rules);
  const { setFigures, arm } = useTeam(roles, settings, onChange);

  const fielded = roles.flatMap((role) => toyOf(settings, role) ?? []);
  const lender = lenderOf(fielded, lenders, lastChosen);
  const choose = (chosen: Lender): void => {
    setLastChosen(chosen.id);
    const random = createRandom(undefined, 'collection');
    setFigures(chosen === STARTER_SET ? {} : drawTeam(carpet, rules, chosen.toys, random));
  };
  const place = (role: Role, toy: Toy): void => {
    setFigures(withToy(settings, roles, role, toy));
    setPicking(undefined);
  };

  return (
    <>
      {collections && <LenderChips lenders={lenders} chosen={lender} onChoose={choose} />}
      <div className={styles.team}>
        {roles.map((role) => (
          <div key={role.id} className={styles.figure}>
            <Figure role={role} toy={toyOf(settings, role)} onTap={() => setPicking(role)} />
            <Select
              label={`Weapon of ${figureLabel(role.id)}`}
              choices={choicesOf(WEAPONS)}
              value={weaponOf(settings, role)}
              onChange={(weapon) => weapon && arm(role, weapon)}
            />
          </div>
        ))}
      </div>
      <Aside>
        Tap a figure to choose its toy. Melee hits what it touches, a gun shoots nearby, and a wand
        shoots any distance if nobody is in the way.
      </Aside>
      {picking && (
        <ToyPicker
          role={picking}
          lenders={lenders}
          start={lender ?? STARTER_SET}
          onPick={(toy) => place(picking, toy)}
          onClose={() => setPicking(undefined)}
        />
      )}
    </>
  );
}

interface FigureProps {
  readonly role: Role;
  /** Null when a starter toy is to be drawn. */
  readonly toy: Toy | null;
  readonly onTap: () => void;
}

function Figure({ role, toy, onTap }: FigureProps): ReactNode {
  const name = toy?.name ?? 'Lucky dip';
  return (
    <button type="button" aria-label={`${figureLabel(role.id)}: ${name}`} onClick={onTap}>
      <small>{figureLabel(role.id)}</small>
      <span
        className={styles.base}
        data-rank={role.rank}
        style={variables({ element: elementLook(toy?.element).colour })}
      >
        {toy ? <ToyArt id={toy.id} card={toy} /> : '?'}
      </span>
      <strong>{name}</strong>
    </button>
  );
}
