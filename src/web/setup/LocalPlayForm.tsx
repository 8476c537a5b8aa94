import type { ReactNode } from 'react';
import type { GameInfo } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { inventionsThrow } from '../inventions/in-play.ts';
import { Field, Toggle } from '../parts/fields.tsx';
import type { LocalPlayOptions } from '../storage/saved-games.ts';
import type { WebTable } from '../tables/table.ts';

interface LocalPlayFormProps {
  readonly game: GameInfo;
  readonly table: WebTable;
  /** With any powers that the seats bring. */
  readonly rules: Rules;
  /** How many people play at this screen. */
  readonly people: number;
  readonly options: LocalPlayOptions;
  readonly onChange: (changes: LocalPlayOptions) => void;
}

export function LocalPlayForm(props: LocalPlayFormProps): ReactNode {
  const { game, table, rules, people, options, onChange } = props;
  return (
    <>
      {people > 1 && (
        <Field
          label="Open hands"
          help="No curtain between players: good for helping a small child."
        >
          <Toggle
            label="Open hands"
            value={options.openHands ?? false}
            onChange={(openHands) => onChange({ openHands })}
          />
        </Field>
      )}
      {people > 0 && (table.realDice === true || inventionsThrow(game, rules)) && (
        <Field label="Real dice and coins" help="Throw your own, and tap in what they show.">
          <Toggle
            label="Real dice and coins"
            value={options.realDice ?? false}
            onChange={(realDice) => onChange({ realDice })}
          />
        </Field>
      )}
    </>
  );
}
