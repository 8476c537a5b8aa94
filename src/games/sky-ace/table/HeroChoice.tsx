import { Dices, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { nameOfHero } from '../../../web/storage/heroes.ts';
import { POWER_NAMES, type Hero } from '../rules/hero.ts';
import { STARTER_HEROES } from '../rules/starter-heroes.ts';
import { must } from '../../../engine/errors.ts';
import type { SkyAceTypes } from '../rules/index.ts';
import { chosenHero } from '../rules/setup.ts';
import type { DefenceRule } from '../heroes/DefencesNote.tsx';
import { BLANK_HERO } from '../heroes/designs.ts';
import { HeroDesigner, PowerLevel } from '../heroes/HeroDesigner.tsx';
import { Emblem } from '../heroes/powers.tsx';
import { useOwnHeroes } from '../heroes/shelf.ts';
import { Button } from '../../../web/parts/Button.tsx';
import { Dialog } from '../../../web/parts/Dialog.tsx';
import { Row } from '../../../web/parts/Page.tsx';
import type { SeatSetupProps } from '../../../web/tables/table.ts';
import styles from './HeroChoice.module.css';

const SURPRISE: Hero = { ...BLANK_HERO, emblem: 'uncertainty' };

/** A seat's hero: a starter, one of the family's own, or one designed on the spot. */
export function HeroChoice(props: SeatSetupProps<SkyAceTypes>): ReactNode {
  const { seat, rules, settings, onChange, onRules } = props;
  const [open, setOpen] = useState<'picker' | 'designer' | null>(null);
  const hero = chosenHero(settings, seat);
  const choose = (chosen: Hero | undefined): void => {
    onChange({ hero: chosen });
    setOpen(null);
  };
  const defenceRule: DefenceRule = {
    inUse: rules.defence === 'suits',
    onChange: onRules && ((inUse) => onRules({ ...rules, defence: inUse ? 'suits' : 'classic' })),
  };

  return (
    <>
      <Button className={styles.hero} aria-haspopup="dialog" onClick={() => setOpen('picker')}>
        <Emblem hero={hero ?? SURPRISE} className={styles.emblem} />
        <span>
          {hero ? nameOfHero(hero) : 'Choose a hero'}
          <small>{hero ? 'Tap to change hero' : 'Or leave it to luck'}</small>
        </span>
      </Button>
      {hero && (
        <PowerLevel life={hero.life} onChange={(life) => onChange({ hero: { ...hero, life } })} />
      )}
      {open !== null && (
        <Dialog title="Choose a hero" wide onClose={() => setOpen(null)}>
          <Row>
            <Button look="primary" onClick={() => setOpen('designer')}>
              <Plus /> Design a hero
            </Button>
            <Button onClick={() => choose(undefined)}>
              <Dices /> Surprise me
            </Button>
          </Row>
          <Gallery chosen={hero} defencesCount={defenceRule.inUse} onChoose={choose} />
          {open === 'designer' && (
            <HeroDesigner
              start={BLANK_HERO}
              defenceRule={defenceRule}
              onClose={(saved) => (saved ? choose(saved) : setOpen('picker'))}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

interface GalleryProps {
  readonly chosen: Hero | undefined;
  readonly defencesCount: boolean;
  readonly onChoose: (hero: Hero) => void;
}

function Gallery({ chosen, defencesCount, onChoose }: GalleryProps): ReactNode {
  const own = useOwnHeroes();
  const shelves = [
    { title: 'Your heroes', heroes: own ?? [] },
    { title: 'Starter heroes', heroes: STARTER_HEROES },
  ].filter(({ heroes }) => own && heroes.length > 0);

  return shelves.map(({ title, heroes }) => (
    <div key={title} role="group" aria-label={title} className={styles.gallery}>
      <h3>{title}</h3>
      {heroes.map((hero) => (
        <Button
          key={hero.id}
          className={styles.hero}
          aria-pressed={hero.id === chosen?.id}
          onClick={() => onChoose(hero)}
        >
          <Emblem hero={hero} className={styles.emblem} />
          <span>
            {nameOfHero(hero)}
            <small>
              Best at {POWER_NAMES[must(hero.attacks[0])]}
              {defencesCount && ` and ${POWER_NAMES[must(hero.defences[0])]}`}
            </small>
          </span>
        </Button>
      ))}
    </div>
  ));
}
