import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { questionOf } from '../../../inventions/moves.ts';
import { InventionFace, InventionGrid } from '../../inventions/InventionCard.tsx';
import { wordsOf } from '../../inventions/wording.ts';
import { Button, IconButton } from '../../parts/Button.tsx';
import { classes } from '../../parts/classes.ts';
import { guardArea } from '../../parts/stray-taps.ts';
import { TableButton } from '../../tables/TableButton.tsx';
import { useEscape } from '../../tables/use-escape.ts';
import { attemptToUse, ruleOfClause } from './offers.ts';
import { inOrderOfUse } from './Rack.tsx';
import { stakesOf } from '../../../inventions/stakes.ts';
import type { Standing } from './standing.ts';
import styles from './Tray.module.css';
import type { Inventions } from './use-inventions.ts';

/** Each move's stakes are found by playing it, so a longer list goes without. */
const MOST_WITH_STAKES = 8;

interface Actions {
  readonly inventions: Inventions;
  readonly onMove: (move: string) => void;
  readonly onRefused: (move: string) => void;
}

interface TrayProps extends Actions {
  /** The table is out of reach, and a tap on it puts the tray away. */
  readonly isCovered: boolean;
}

/** The cards of the inventions in play, with their moves. While one asks, it is the only card. */
export function Tray({ isCovered, ...actions }: TrayProps): ReactNode {
  const { inventions } = actions;
  const { isAsked, opensItself, setOpen } = inventions;
  const standings = inOrderOfUse(inventions).slice(0, isAsked ? 1 : undefined);
  const tray = useRef<HTMLElement>(null);

  const close = (): void => {
    setOpen(false);
    if (tray.current?.contains(document.activeElement)) rack()?.focus();
  };
  useEscape(close, true);
  useEffect(() => {
    if (opensItself) guardArea(tray.current);
    if (document.activeElement !== rack()) return;
    const first = ['[data-hinted]', '[data-lit]', 'button'].map((mark) =>
      tray.current?.querySelector<HTMLElement>(mark),
    );
    first.find(Boolean)?.focus();
  }, [opensItself]);

  return (
    <div className={styles.place}>
      {isCovered && <div className={styles.shade} aria-hidden onClick={close} />}
      <section ref={tray} aria-label="Inventions in play" className={styles.tray}>
        {isAsked ? (
          <IconButton label="See the table" className={styles.fold} onClick={close}>
            <ChevronDown />
          </IconButton>
        ) : (
          <Button className={styles.close} onClick={close}>
            <ChevronDown /> Close
          </Button>
        )}
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
        <div className={styles.cards} tabIndex={0} data-scrolls>
          <InventionGrid>
            {standings.map((standing) => (
              <TrayCard key={standing.invention.id} standing={standing} {...actions} />
            ))}
          </InventionGrid>
        </div>
      </section>
    </div>
  );
}

function rack(): HTMLElement | null {
  return document.querySelector('[data-rack]');
}

function TrayCard({ standing, ...actions }: Actions & { readonly standing: Standing }): ReactNode {
  const { inventions, onMove, onRefused } = actions;
  const { game, table, view, names, guess, hinted, isAsked, legalMoves, setOpen } = inventions;
  const { invention } = standing;
  const notes = isAsked ? [] : standing.notes;
  const offers = inventions.offers.filter((offer) => offer.invention === invention.id);
  const mayTry = guess && view.seat !== null && legalMoves.length > 0 && offers.length === 0;
  const attempt = mayTry ? attemptToUse(guess, invention.id, view.seat) : undefined;
  const play = (move: string): void => {
    if (!isAsked) setOpen(false);
    onMove(move);
  };

  const foot = [
    ...notes.map((note, place) => (
      <span key={place} className={styles.note}>
        {note}
      </span>
    )),
    ...offers.map(({ move, verb, label, thing }) => (
      <TableButton
        key={move}
        label={verb === 'use' && offers.length === 1 ? `Use ${invention.name}` : label}
        picture={verb === 'choose' && thing && table.pictureOf?.(view, thing.kind, thing.id)}
        stakes={offers.length <= MOST_WITH_STAKES ? stakesOf(game, view, move, names) : null}
        usable
        main={verb === 'use' || verb === 'accept'}
        hinted={move === hinted}
        className={classes(styles.offer, verb === 'accept' && styles.yes)}
        onClick={() => play(move)}
      />
    )),
    attempt !== undefined && (
      <TableButton key="use" label="Use" usable={false} onClick={() => onRefused(attempt)} />
    ),
  ].filter(Boolean);

  // A question shows only the part of the rule that asks it, and leaves more of the table in view.
  const asking = isAsked && guess ? questionOf(guess)?.job.clause : undefined;
  const part = asking && { rule: ruleOfClause(asking), flavour: undefined };
  const { name, icon, flavour } = invention;

  return (
    <InventionFace
      {...{ name, icon, flavour, ...wordsOf(game, invention, names), ...part }}
      className={styles.card}
    >
      {foot.length > 0 && foot}
    </InventionFace>
  );
}
