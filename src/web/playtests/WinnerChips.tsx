import { useId, type ReactNode } from 'react';
import type { Game, Seat } from '../../engine/game.ts';
import { teamSettingOf } from '../../engine/teams.ts';
import { listed } from '../../engine/words.ts';
import type { Playtest } from '../../playtests/playtest.ts';
import styles from '../parts/fields.module.css';

type Outcome = Pick<Playtest, 'winners' | 'draw'>;

interface WinnerChipsProps extends Outcome {
  readonly game: Game;
  readonly names: readonly string[];
  readonly teams: Playtest['teams'];
  readonly onChange: (outcome: Outcome) => void;
}

/** A chip for each side. Where there may have been teams that nobody named, several can be chosen. */
export function WinnerChips(props: WinnerChipsProps): ReactNode {
  const { game, names, winners, draw, onChange } = props;
  const group = useId();
  const seats = [...names.keys()];
  const teams = props.teams ?? seats;
  const sides = [...new Set(teams)].map((team) => seats.filter((seat) => teams[seat] === team));
  const takesSeveral = !props.teams && names.length > 2 && teamSettingOf(game) !== undefined;

  const hasWon = (side: Seat[]): boolean => !draw && side.every((seat) => winners.includes(seat));
  const choose = (side: Seat[]): void => {
    const others = takesSeveral && !draw ? winners.filter((seat) => !side.includes(seat)) : [];
    onChange({ winners: hasWon(side) ? others : [...others, ...side], draw: false });
  };
  const chip = (label: string, checked: boolean, act: () => void, key: string): ReactNode => (
    <label key={key} className={styles.chip}>
      <input
        type={takesSeveral ? 'checkbox' : 'radio'}
        name={group}
        checked={checked}
        onChange={act}
      />
      {label}
    </label>
  );

  return (
    <div
      role={takesSeveral ? 'group' : 'radiogroup'}
      aria-label="Who won?"
      className={styles.chips}
    >
      {sides.map((side) => {
        const label = listed(names.filter((_, seat) => side.includes(seat)));
        return chip(label, hasWon(side), () => choose(side), side.join());
      })}
      {chip('A draw', draw, () => onChange({ winners: [], draw: !draw }), 'draw')}
    </div>
  );
}
