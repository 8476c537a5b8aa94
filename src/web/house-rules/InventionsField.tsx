import { Lightbulb, RefreshCw, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { inventionsIn, withInventions, type Invention } from '../../engine/invention.ts';
import { Names } from '../../engine/names.ts';
import { readInventionsFor } from '../../engine/rules.ts';
import { withBrought } from '../inventions/in-play.ts';
import { InventionCard, InventionGrid } from '../inventions/InventionCard.tsx';
import { Button, IconButton } from '../parts/Button.tsx';
import { messageOf } from '../parts/error-message.ts';
import { Aside, Notice } from '../parts/Page.tsx';
import { Select } from '../parts/Select.tsx';
import { isSameData } from '../../collection/fingerprint.ts';
import { useOwnInventions } from '../storage/inventions.ts';
import { bearersFor, keyOfBearers, usualSeating, type Seating } from './bearers.ts';
import { InventionPicker } from './InventionPicker.tsx';
import styles from './InventionsField.module.css';
import type { RulesProps } from './PresetChips.tsx';

export interface SeatedRulesProps extends RulesProps {
  readonly seating?: Seating;
}

/** The inventions among some rules, who has each, and the powers that the players bring. */
export function InventionsField(props: SeatedRulesProps): ReactNode {
  const { game, rules, onChange, seating = usualSeating(game) } = props;
  const own = useOwnInventions(game)?.map(({ invention }) => invention) ?? [];
  const [isPicking, setPicking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const listed = inventionsIn(rules);
  const inPlay = withBrought(game, rules, seating.settings);
  const brought = inventionsIn(inPlay.rules).slice(listed.length);
  const names = new Names(seating.names);

  const change = (wanted: readonly Invention[]): void => {
    try {
      onChange(withInventions(rules, readInventionsFor(game, wanted)));
      setProblem(null);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const pick = (isOpen: boolean): void => {
    setPicking(isOpen);
    setProblem(null);
  };

  const controlsOf = (invention: Invention, place: number): ReactNode => {
    const { id, name, heldBy } = invention;
    const bearers = bearersFor(game, invention, seating);
    const latest = own.find((one) => one.id === id);
    const isOutdated = latest && !isSameData({ ...latest, heldBy }, { ...invention, heldBy });
    const give = (key: string | undefined): void => {
      const chosen = bearers.find(({ value }) => value === key)?.heldBy;
      change(listed.with(place, { ...invention, heldBy: chosen }));
    };
    return (
      <>
        <Select
          label={`Who has ${name}`}
          choices={bearers}
          value={keyOfBearers(heldBy)}
          onChange={give}
        />
        <IconButton label={`Remove ${name}`} onClick={() => change(listed.toSpliced(place, 1))}>
          <X />
        </IconButton>
        {isOutdated && (
          <Button onClick={() => change(listed.with(place, { ...latest, heldBy }))}>
            <RefreshCw /> Swap for the one in your workshop
          </Button>
        )}
      </>
    );
  };

  return (
    <section aria-label="Inventions" className={styles.field}>
      {listed.length + brought.length > 0 && (
        <InventionGrid>
          {listed.map((invention, place) => (
            <InventionCard key={invention.id} {...{ game, invention, names }}>
              {controlsOf(invention, place)}
            </InventionCard>
          ))}
          {brought.map((invention) => (
            <InventionCard key={invention.id} {...{ game, invention, names }}>
              <Aside>A power that comes along with its owner.</Aside>
            </InventionCard>
          ))}
        </InventionGrid>
      )}
      {inPlay.problem && <Notice>{inPlay.problem}</Notice>}
      {problem && !isPicking && <Notice>{problem}</Notice>}
      <Button onClick={() => pick(true)}>
        <Lightbulb /> Add an invention
      </Button>
      {isPicking && (
        <InventionPicker
          {...{ game, own, listed, problem }}
          onChange={change}
          onClose={() => pick(false)}
        />
      )}
    </section>
  );
}
