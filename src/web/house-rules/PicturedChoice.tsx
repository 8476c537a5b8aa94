import { Hammer } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { choiceLabel, type Choice, type ChoiceOption } from '../../engine/options.ts';
import { uncapitalised } from '../../engine/words.ts';
import { Button } from '../parts/Button.tsx';
import { Field } from '../parts/fields.tsx';
import { Notice } from '../parts/Page.tsx';
import { gameDraftSlot, useDraftKeys } from '../storage/drafts.ts';
import { useChoiceEditor } from './choice-editors.ts';
import type { SeatedRulesProps } from './InventionsField.tsx';
import styles from './PicturedChoice.module.css';
import { useSavedRules } from './saved.ts';

interface PicturedChoiceProps extends SeatedRulesProps {
  readonly name: string;
  readonly option: ChoiceOption;
}

/** A choice that has an editor, as pictures: the game's, those in saved rules, and one's own. */
export function PicturedChoice(props: PicturedChoiceProps): ReactNode {
  const { game, rules, seating, name, option, onChange } = props;
  const { value: editor, problem: notLoaded } = useChoiceEditor(game, name);
  const [isEditing, setEditing] = useState(false);
  const group = useId();
  const workSlot = gameDraftSlot(`${name} editor`, game);
  const ownSlot = gameDraftSlot<string>(`own ${name}`, game);
  const isUnfinished = useDraftKeys().has(workSlot.key);

  const value = String(rules[name]);
  const saved = useSavedRules(game).map((set) => ({
    value: String(set.rules[name]),
    label: set.name,
  }));
  const named = eachOnce([...option.choices, ...saved]);
  const isUnsaved = !named.some((choice) => choice.value === value);
  const own = isUnsaved ? value : ownSlot.get();
  const choices =
    own === undefined
      ? named
      : eachOnce([...named, { value: own, label: choiceLabel(option, own) }]);

  const choose = (chosen: string): void => {
    // A look at another must not lose one that has no name yet.
    if (isUnsaved) ownSlot.keep(value);
    onChange({ ...rules, [name]: chosen });
  };
  const keep = (made: string): void => {
    workSlot.drop();
    setEditing(false);
    choose(made);
  };
  const thing = uncapitalised(option.label);
  const invitation = value === option.default ? `Build a ${thing}` : `Change this ${thing}`;
  const problem = editor?.problemWith(rules, seating) ?? notLoaded;

  return (
    <section className={styles.field}>
      <Field label={option.label} help={option.help}>
        {null}
      </Field>
      <div role="radiogroup" aria-label={option.label} className={styles.tiles}>
        {choices.map((choice) => (
          <label key={choice.value} className={styles.tile}>
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              onChange={() => choose(choice.value)}
            />
            <span className={styles.picture}>
              {editor && (
                <editor.Thumbnail
                  rules={{ ...rules, [name]: choice.value }}
                  seats={seating?.names.length}
                />
              )}
            </span>
            {choice.label}
          </label>
        ))}
      </div>
      {problem && <Notice>{problem}</Notice>}
      <Button disabled={!editor} onClick={() => setEditing(true)}>
        <Hammer /> {isUnfinished ? 'Carry on building' : invitation}
      </Button>
      {editor && isEditing && (
        <editor.Editor
          {...{ rules, seating }}
          slot={workSlot}
          onKeep={keep}
          onClose={() => setEditing(false)}
        />
      )}
    </section>
  );
}

function eachOnce(choices: readonly Choice[]): Choice[] {
  return choices.filter((choice) => choice === choices.find(({ value }) => value === choice.value));
}
