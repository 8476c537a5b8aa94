import type { ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { applies, sameValue, type Option } from '../../engine/options.ts';
import { editedChoices } from './choice-editors.ts';
import { InventionsField, type SeatedRulesProps } from './InventionsField.tsx';
import { OptionField } from './OptionField.tsx';
import { PicturedChoice } from './PicturedChoice.tsx';
import { PresetChips } from './PresetChips.tsx';
import styles from './RulesForm.module.css';

/** The presets, any choices that have pictures, the inventions, and every other option under its heading. */
export function RulesForm({ game, rules, seating, onChange }: SeatedRulesProps): ReactNode {
  const pictured = editedChoices(game);
  const options = Object.entries<Option>(game.options).filter(([name]) => !pictured.has(name));
  const groups = [...new Set(options.map(([, option]) => option.group))];

  return (
    <>
      <PresetChips game={game} rules={rules} onChange={onChange} />
      {[...pictured].map(([name, option]) => (
        <PicturedChoice key={name} {...{ game, rules, seating, name, option, onChange }} />
      ))}
      {game.inventing && <InventionsField {...{ game, rules, seating, onChange }} />}

      <div className={styles.groups}>
        {groups.map((group) => {
          const members = options.filter(([, option]) => option.group === group);
          const changed = members.filter(
            ([name, option]) => !sameValue(rules[name], option.default),
          );
          return (
            <details key={group} className={styles.group}>
              <summary>
                {group}
                {changed.length > 0 && (
                  <span className={styles.changed}>{changed.length} changed</span>
                )}
              </summary>
              {members.map(([name, option]) => (
                <fieldset key={name} disabled={!applies(option, rules)}>
                  <OptionField
                    game={game}
                    option={option}
                    applies={applies(option, rules)}
                    value={must(rules[name])}
                    onChange={(value) => onChange({ ...rules, [name]: value })}
                  />
                </fieldset>
              ))}
            </details>
          );
        })}
      </div>
    </>
  );
}
