import { Check, Hammer, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import type { Invention } from '../../engine/invention.ts';
import { InventionCard, InventionGrid } from '../inventions/InventionCard.tsx';
import { workshopRoute } from '../inventions/routes.ts';
import { Button, LinkButton } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Notice } from '../parts/Page.tsx';
import styles from './InventionsField.module.css';

interface InventionPickerProps {
  readonly game: GameInfo;
  /** The family's own. */
  readonly own: readonly Invention[];
  /** Those among the rules. */
  readonly listed: readonly Invention[];
  /** Why the last change was refused. */
  readonly problem: string | null;
  readonly onChange: (listed: readonly Invention[]) => void;
  readonly onClose: () => void;
}

export function InventionPicker(props: InventionPickerProps): ReactNode {
  const { game, own, listed, problem, onChange, onClose } = props;
  const [touched, setTouched] = useState<string>();

  const cardOf = (invention: Invention): ReactNode => {
    const others = listed.filter(({ id }) => id !== invention.id);
    const isListed = others.length < listed.length;
    const toggle = (): void => {
      setTouched(invention.id);
      onChange(isListed ? others : [...listed, invention]);
    };
    return (
      <InventionCard key={invention.id} game={game} invention={invention}>
        {problem && touched === invention.id && <Notice>{problem}</Notice>}
        <Button
          look={isListed ? 'primary' : 'plain'}
          className={styles.whole}
          aria-label={`${isListed ? 'Added' : 'Add'} ${invention.name}`}
          aria-pressed={isListed}
          onClick={toggle}
        >
          {isListed ? <Check /> : <Plus />} {isListed ? 'Added' : 'Add'}
        </Button>
      </InventionCard>
    );
  };
  const shelf = (title: string, inventions: readonly Invention[]): ReactNode =>
    inventions.length > 0 && (
      <>
        <h3>{title}</h3>
        <InventionGrid>{inventions.map(cardOf)}</InventionGrid>
      </>
    );

  return (
    <Dialog title="Add an invention" wide onClose={onClose}>
      <LinkButton to={workshopRoute(game)}>
        <Hammer /> Make one in the workshop
      </LinkButton>
      {shelf('Your own', own)}
      {shelf('Ready-made', game.inventing?.shipped ?? [])}
      <Button look="primary" className={styles.done} onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
