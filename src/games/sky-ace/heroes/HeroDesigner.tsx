import { Check } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../../engine/game.ts';
import {
  ATTACKS,
  DEFENCES,
  LONGEST_FLAVOUR,
  LONGEST_HERO_NAME,
  MOST_LIFE,
  POWER_NAMES,
  type Hero,
} from '../rules/hero.ts';
import { workshopRoute } from '../../../web/inventions/routes.ts';
import { Button } from '../../../web/parts/Button.tsx';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import { Field } from '../../../web/parts/fields.tsx';
import { Icon } from '../../../web/parts/Icon.tsx';
import { Aside } from '../../../web/parts/Page.tsx';
import { RestoredDraft } from '../../../web/parts/RestoredDraft.tsx';
import { useAttempts } from '../../../web/parts/use-attempts.ts';
import { useKeptDraft } from '../../../web/storage/drafts.ts';
import { edited, editsWith } from '../../../web/storage/edits.ts';
import { PowerList } from '../../../web/toys/PowerList.tsx';
import { DefencesNote, type DefenceRule } from './DefencesNote.tsx';
import { finished } from './designs.ts';
import { EMBLEMS } from './emblems.ts';
import { heroDraftSlot } from './hero-draft.ts';
import styles from './HeroDesigner.module.css';
import { HeroSheet } from './HeroSheet.tsx';
import { PowerRanks } from './PowerRanks.tsx';
import { saveHero, type OwnHero } from './shelf.ts';

interface HeroDesignerProps {
  /** One with an id is changed in place. */
  readonly start: Hero;
  readonly defenceRule?: DefenceRule;
  /** Gives the hero, if it was saved. */
  readonly onClose: (saved?: OwnHero) => void;
}

export function HeroDesigner({ start, defenceRule, onClose }: HeroDesignerProps): ReactNode {
  const slot = heroDraftSlot(start);
  const edits = useKeptDraft(slot, () => ({}));
  const [leaving, setLeaving] = useState(false);
  const { busy: saving, problem, attempt } = useAttempts();
  const [, navigate] = useLocation();

  const hero = edited(start, edits.value);
  const change = (changes: Partial<Hero>): void => {
    edits.set(editsWith(edits.value, changes));
    setLeaving(false);
  };
  const finish = (saved?: OwnHero): void => {
    slot.drop();
    onClose(saved);
  };
  const save = (): Promise<OwnHero> => {
    const saved = saveHero(finished(hero), finished(start));
    attempt(saved.then(finish));
    return saved;
  };
  const openWorkshop = (game: Game): void =>
    attempt(save().then(({ id }) => navigate(workshopRoute(game, { hero: id }))));

  return (
    <Dialog
      title="Hero designer"
      wide
      onClose={() => (slot.get() === undefined ? onClose() : setLeaving(true))}
    >
      {edits.restored && <RestoredDraft onStartAgain={edits.startAgain} />}
      <div className={styles.columns}>
        <div className={styles.form}>
          <label className={styles.name}>
            Hero’s name
            <input
              placeholder="Mystery Hero"
              maxLength={LONGEST_HERO_NAME}
              value={hero.name ?? ''}
              onChange={(event) => change({ name: event.target.value })}
            />
          </label>
          <EmblemPicker value={hero.emblem} onChange={(emblem) => change({ emblem })} />
          <Aside>
            Drag a frequency onto a power, or tap two to swap them. Every Time matches the most
            cards.
          </Aside>
          <PowerRanks
            title="Attacks"
            powers={ATTACKS}
            ranked={hero.attacks}
            onRank={(attacks) => change({ attacks })}
          />
          <PowerRanks
            title="Defences"
            powers={DEFENCES}
            ranked={hero.defences}
            onRank={(defences) => change({ defences })}
          />
          <DefencesNote rule={defenceRule} saving={saving} onSave={save} />
          <PowerList
            bearer="hero"
            powers={hero.powers}
            busy={saving}
            onOpen={defenceRule ? undefined : openWorkshop}
          />
          {defenceRule && <Aside>To give a hero a power, open it in the toy box.</Aside>}
          <FlavourLines value={hero.flavour} onChange={(flavour) => change({ flavour })} />
          <PowerLevel life={hero.life} onChange={(life) => change({ life })} />
        </div>
        <HeroSheet hero={hero} className={styles.sheet} />
      </div>

      <div className={styles.footer}>
        <span role="alert">{problem ?? (leaving && 'This hero is not saved yet.')}</span>
        {leaving && (
          <Button look="danger" onClick={() => finish()}>
            Discard changes
          </Button>
        )}
        <Button look="primary" disabled={saving} onClick={() => void save()}>
          <Check /> Save hero
        </Button>
      </div>
    </Dialog>
  );
}

interface EmblemPickerProps {
  readonly value: string | undefined;
  readonly onChange: (emblem: string) => void;
}

function EmblemPicker({ value, onChange }: EmblemPickerProps): ReactNode {
  const group = useId();
  return (
    <div role="radiogroup" aria-label="Emblem" className={styles.emblems}>
      {EMBLEMS.map((emblem) => (
        <label key={emblem}>
          <input
            type="radio"
            name={group}
            aria-label={emblem.replace(/-\d$/, '').replaceAll('-', ' ')}
            checked={emblem === value}
            onChange={() => onChange(emblem)}
          />
          <Icon name={emblem} />
        </label>
      ))}
    </div>
  );
}

interface FlavourLinesProps {
  readonly value: Hero['flavour'];
  readonly onChange: (flavour: Hero['flavour']) => void;
}

function FlavourLines({ value, onChange }: FlavourLinesProps): ReactNode {
  return (
    <div role="group" aria-label="Flavour lines" className={styles.lines}>
      <h3>Flavour lines</h3>
      {[...ATTACKS, ...DEFENCES].map((power) => (
        <label key={power}>
          {POWER_NAMES[power]}
          <input
            placeholder="What does it look like?"
            maxLength={LONGEST_FLAVOUR}
            value={value?.[power] ?? ''}
            onChange={(event) => onChange({ ...value, [power]: event.target.value })}
          />
        </label>
      ))}
    </div>
  );
}

interface PowerLevelProps {
  readonly life: number | undefined;
  readonly onChange: (life: number | undefined) => void;
}

export function PowerLevel({ life, onChange }: PowerLevelProps): ReactNode {
  return (
    <Field label="Power level" help="Starting life, and so cards in hand.">
      <select
        aria-label="Power level"
        value={life ?? ''}
        onChange={({ target }) => onChange(target.value === '' ? undefined : Number(target.value))}
      >
        <option value="">Usual</option>
        {Array.from({ length: MOST_LIFE }, (_, index) => (
          <option key={index} value={index + 1}>
            {index + 1} life
          </option>
        ))}
      </select>
    </Field>
  );
}
