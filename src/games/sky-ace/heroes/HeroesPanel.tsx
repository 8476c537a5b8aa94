import { Copy, Pencil, Plus, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../../web/parts/Button.tsx';
import { Offer } from '../../../web/parts/Offer.tsx';
import { Aside, Notice, Panel, Row } from '../../../web/parts/Page.tsx';
import { useAttempts } from '../../../web/parts/use-attempts.ts';
import { useDraftKeys } from '../../../web/storage/drafts.ts';
import { nameOfHero } from '../../../web/storage/heroes.ts';
import type { Hero } from '../rules/hero.ts';
import { STARTER_HEROES } from '../rules/starter-heroes.ts';
import { BLANK_HERO, copyOfHero } from './designs.ts';
import { heroDraftSlot } from './hero-draft.ts';
import { HeroDesigner } from './HeroDesigner.tsx';
import styles from './HeroesPanel.module.css';
import { HeroSheet } from './HeroSheet.tsx';
import { deleteHero, useOwnHeroes, type OwnHero } from './shelf.ts';

interface Deleted {
  readonly hero: OwnHero;
  readonly undo: () => Promise<unknown>;
}

/** The family's own heroes, and the starter heroes to copy from. */
export function HeroesPanel(): ReactNode {
  const heroes = useOwnHeroes();
  const [design, setDesign] = useState<Hero | null>(null);
  const [deleted, setDeleted] = useState<readonly Deleted[]>([]);
  const [clashed, setClashed] = useState<Hero>();
  const { problem, attempt } = useAttempts();
  const draftKeys = useDraftKeys();
  const lastDeleted = deleted.at(-1);
  const own = heroes ?? [];
  const unsaved = [BLANK_HERO, ...own, ...[...own, ...STARTER_HEROES].map(copyOfHero)].find(
    (start) => draftKeys.has(heroDraftSlot(start).key),
  );

  const remove = async (hero: OwnHero): Promise<void> => {
    const undo = await deleteHero(hero.id);
    setDeleted((all) => [...all, { hero, undo }]);
  };
  const restore = async (entry: Deleted): Promise<void> => {
    await entry.undo();
    setDeleted((all) => all.filter((other) => other !== entry));
  };
  const closeDesigner = (saved?: OwnHero): void => {
    setClashed(saved && design?.id !== undefined && saved.id !== design.id ? design : undefined);
    setDesign(null);
  };
  const copyButton = (hero: Hero): ReactNode => (
    <Button aria-label={`Copy ${nameOfHero(hero)}`} onClick={() => setDesign(copyOfHero(hero))}>
      <Copy /> Copy
    </Button>
  );

  return (
    <Panel title="Your heroes">
      <Row>
        <Button look="primary" onClick={() => setDesign(BLANK_HERO)}>
          <Plus /> Design a hero
        </Button>
        <span role="status">{lastDeleted && `${nameOfHero(lastDeleted.hero)} was deleted.`}</span>
        {lastDeleted && (
          <Button onClick={() => attempt(restore(lastDeleted))}>
            <Undo2 /> Undo
          </Button>
        )}
      </Row>
      {problem && <Notice>{problem}</Notice>}
      {clashed && (
        <Offer text={`${nameOfHero(clashed)} was changed in another tab too, so both are kept.`} />
      )}
      {unsaved && !design && (
        <Offer text="A hero that you were working on is not saved yet.">
          <Button onClick={() => setDesign(unsaved)}>
            <Pencil /> Carry on
          </Button>
        </Offer>
      )}
      {heroes?.length === 0 && (
        <Aside>Heroes that you design are kept here, ready to pick when you set up Sky Ace.</Aside>
      )}
      <div className={styles.heroes}>
        {heroes?.map((hero) => (
          <Listed key={hero.id} hero={hero}>
            <Button aria-label={`Edit ${nameOfHero(hero)}`} onClick={() => setDesign(hero)}>
              <Pencil /> Edit
            </Button>
            {copyButton(hero)}
            <IconButton label={`Delete ${nameOfHero(hero)}`} onClick={() => attempt(remove(hero))}>
              <Trash2 />
            </IconButton>
          </Listed>
        ))}
      </div>
      <details className={styles.starters}>
        <summary>The {STARTER_HEROES.length} starter heroes</summary>
        <div className={styles.heroes}>
          {STARTER_HEROES.map((hero) => (
            <Listed key={hero.id} hero={hero}>
              {copyButton(hero)}
            </Listed>
          ))}
        </div>
      </details>
      {design && <HeroDesigner start={design} onClose={closeDesigner} />}
    </Panel>
  );
}

function Listed({ hero, children }: { hero: Hero; children: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={nameOfHero(hero)} className={styles.listed}>
      <HeroSheet hero={hero} />
      <Row>{children}</Row>
    </div>
  );
}
