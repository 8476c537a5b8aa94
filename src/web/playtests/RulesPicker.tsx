import type { ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { presetId, type Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { allGames, findGame } from '../../games/catalogue.ts';
import { rulesName } from '../house-rules/rules-text.ts';
import { RulesForm } from '../house-rules/RulesForm.tsx';
import { sameRules } from '../house-rules/same-rules.ts';
import { useSavedRules } from '../house-rules/saved.ts';
import { Disclosure } from '../parts/Disclosure.tsx';
import { Select } from '../parts/Select.tsx';
import styles from './playtests.module.css';

export interface GameAndRules {
  readonly game: Game;
  readonly rules: Rules;
}

interface RulesPickerProps extends GameAndRules {
  readonly onChange: (chosen: GameAndRules) => void;
}

/** A game and its rules in two menus, with the whole form tucked away. */
export function RulesPicker({ game, rules, onChange }: RulesPickerProps): ReactNode {
  const named = [
    ...useSavedRules(game).map((set) => ({ value: set.id, label: set.name, rules: set.rules })),
    ...game.presets.map((preset) => {
      const value = presetId(preset);
      return { value, label: preset.name, rules: resolveRules(game, value) };
    }),
  ];
  const chosen = named.find((one) => sameRules(game, one.rules, rules));
  const chooseGame = (next: Game): void => onChange({ game: next, rules: resolveRules(next) });

  return (
    <>
      <div className={styles.pair}>
        <Select
          label="Game"
          choices={allGames().map(({ id, name }) => ({ value: id, label: name }))}
          value={game.id}
          onChange={(id) => chooseGame(findGame(id))}
        />
        <Select
          label="Rules"
          choices={named}
          value={chosen?.value}
          none={chosen ? undefined : rulesName(game, rules)}
          onChange={(id) =>
            onChange({ game, rules: must(named.find(({ value }) => value === id)).rules })
          }
        />
      </div>
      <Disclosure title="Change a rule">
        <RulesForm game={game} rules={rules} onChange={(next) => onChange({ game, rules: next })} />
      </Disclosure>
    </>
  );
}
