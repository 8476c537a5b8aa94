import { useMemo, useState, type ReactNode } from 'react';
import type { Toy } from '../../../../collection/toy.ts';
import { figureLabel, type Role } from '../../rules/kit.ts';
import { KIND_OF_RANK } from '../../rules/seats.ts';
import { Dialog } from '../../../../web/parts/Dialog.tsx';
import { byName } from '../../../../web/toys/lists/search.ts';
import { ToyFinder } from '../../../../web/toys/lists/ToyFinder.tsx';
import { LenderChips } from '../../../../web/toys/setup/LenderChips.tsx';
import type { Lender } from '../../../../web/toys/setup/lenders.ts';
import styles from './TeamSetup.module.css';

interface ToyPickerProps {
  readonly role: Role;
  readonly lenders: readonly Lender[];
  readonly start: Lender;
  readonly onPick: (toy: Toy) => void;
  readonly onClose: () => void;
}

/** Any toy may fill any rank. Those of the kind that the rank suggests come first. */
export function ToyPicker({ role, lenders, start, onPick, onClose }: ToyPickerProps): ReactNode {
  const [lender, setLender] = useState(start);
  const toys = useMemo(() => {
    const suits = (toy: Toy): number => Number(toy.kind === KIND_OF_RANK[role.rank]);
    const fighters = byName(lender.toys.filter((toy) => toy.kind !== 'item'));
    return fighters.sort((one, other) => suits(other) - suits(one));
  }, [lender, role]);

  return (
    <Dialog title={`Who is ${figureLabel(role.id)}?`} wide onClose={onClose}>
      {lenders.length > 1 && <LenderChips lenders={lenders} chosen={lender} onChoose={setLender} />}
      <ToyFinder key={lender.id} toys={toys} className={styles.picker} onPick={onPick} />
    </Dialog>
  );
}
