import { Dices } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { rankText } from '../../../collection/ranks.ts';
import { lacksStats, withRolledStats } from '../../../collection/roll.ts';
import {
  ELEMENTS,
  HIGHEST_RANK,
  ITEM_EFFECTS,
  LONGEST_ELEMENT,
  LONGEST_TOY_NAME,
  SIDES,
  STATS,
  TOY_KINDS,
  WEAPONS,
  type Toy,
} from '../../../collection/toy.ts';
import { createRandom } from '../../../engine/random.ts';
import { capitalised } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { Chips } from '../../parts/fields.tsx';
import { Icon } from '../../parts/Icon.tsx';
import { Aside } from '../../parts/Page.tsx';
import { Select } from '../../parts/Select.tsx';
import { STAT_ICONS } from '../../parts/ToyCard.tsx';
import { labelForGames } from '../games-using.ts';
import { choicesOf } from '../words.ts';
import { StatInput } from './StatInput.tsx';
import styles from './ToyEditor.module.css';
import { withTypedStats, type TypedStats } from './typed-stats.ts';

const RANK_CHOICES = Array.from({ length: HIGHEST_RANK }, (_, index) => ({
  value: String(index + 1),
  label: rankText(index + 1),
}));

interface FieldsProps {
  readonly toy: Toy;
  readonly onChange: (changes: Partial<Toy>) => void;
}

export function NameFields({ toy, onChange }: FieldsProps): ReactNode {
  const elements = useId();
  return (
    <>
      <div className={styles.pair}>
        <label>
          Name
          <input
            required
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- A dialog must put the focus somewhere.
            autoFocus={toy.name === ''}
            pattern=".*\S.*"
            autoComplete="off"
            maxLength={LONGEST_TOY_NAME}
            value={toy.name}
            onChange={({ target }) => onChange({ name: target.value })}
          />
        </label>
        <label>
          Element
          <input
            list={elements}
            autoCapitalize="none"
            maxLength={LONGEST_ELEMENT}
            value={toy.element ?? ''}
            onChange={({ target }) => onChange({ element: target.value })}
          />
        </label>
        <datalist id={elements}>
          {ELEMENTS.map((element) => (
            <option key={element}>{element}</option>
          ))}
        </datalist>
      </div>
      <Chips
        label="Kind"
        choices={choicesOf(TOY_KINDS)}
        value={toy.kind}
        onChange={(kind) => onChange({ kind })}
      />
    </>
  );
}

interface StatFieldsProps extends FieldsProps {
  readonly typed: TypedStats;
  readonly onType: (typed: TypedStats) => void;
}

export function StatFields({ toy, typed, onChange, onType }: StatFieldsProps): ReactNode {
  const current = withTypedStats(toy, typed);
  const roll = (): void => onChange(withRolledStats(current, createRandom(undefined, 'stats')));
  return (
    <fieldset className={styles.four}>
      <legend>{labelForGames('Stats', 'stat-cards')}</legend>
      {STATS.map((stat) => (
        <label key={stat}>
          <span>
            <Icon name={STAT_ICONS[stat]} /> {capitalised(stat)}
          </span>
          <StatInput {...{ toy, stat, typed, onType }} />
        </label>
      ))}
      {current.madeUp && <Aside>These are made up. Type all four real ones to replace them.</Aside>}
      {lacksStats(current) && (
        <Button onClick={roll}>
          <Dices /> Roll made-up stats
        </Button>
      )}
    </fieldset>
  );
}

export function RankFields({ toy, onChange }: FieldsProps): ReactNode {
  return (
    <fieldset className={styles.four}>
      <legend>{labelForGames('Ranks', 'ranked-cards')}</legend>
      {SIDES.map((side) => (
        <div key={side}>
          <span aria-hidden>{capitalised(side)}</span>
          <Select
            label={capitalised(side)}
            none="–"
            choices={RANK_CHOICES}
            value={toy[side]?.toString()}
            onChange={(rank) => onChange({ [side]: rank && Number(rank) })}
          />
        </div>
      ))}
      <Aside>Left blank, a rank is a tenth of a stat.</Aside>
    </fieldset>
  );
}

export function WeaponOrEffectField({ toy, onChange }: FieldsProps): ReactNode {
  return (
    <div className={styles.inline}>
      <strong>{labelForGames(toy.kind === 'item' ? 'Effect' : 'Weapon', 'figures')}</strong>
      {toy.kind === 'item' ? (
        <Select
          label="Effect"
          none="None"
          choices={choicesOf(ITEM_EFFECTS)}
          value={toy.effect}
          onChange={(effect) => onChange({ effect })}
        />
      ) : (
        <Select
          label="Weapon"
          none="Any"
          choices={choicesOf(WEAPONS)}
          value={toy.weapon}
          onChange={(weapon) => onChange({ weapon })}
        />
      )}
    </div>
  );
}
