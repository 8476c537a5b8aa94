import { ArrowLeftRight, Check, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { GameTypes } from '../../../engine/game.ts';
import { Button } from '../../parts/Button.tsx';
import { classes } from '../../parts/classes.ts';
import { variables } from '../../parts/css-variables.ts';
import { useSize } from '../../parts/use-size.ts';
import { marks } from '../marks.ts';
import type { TableProps } from '../table.ts';
import { TableButton } from '../TableButton.tsx';
import { useEscape } from '../use-escape.ts';
import { Finder } from './Finder.tsx';
import { CARD_GAP } from './fit.ts';
import styles from './Picker.module.css';
import { useBrowsing } from './use-browsing.ts';
import { usePicks, type Picks, type Picking } from './use-picks.ts';

interface PickerProps extends Picking {
  readonly table: TableProps<GameTypes>;
  /** What the chosen cards are called: "deck" or "hand". */
  readonly noun: string;
  readonly advice: string;
  /** A card's width over its height. */
  readonly shape: number;
  readonly draw: (id: string) => ReactNode;
  readonly nameOf: (id: string) => string;
  /** A card in words, which the search looks through. */
  readonly describe: (id: string) => string;
  readonly className?: string;
}

const pickMove = (id: string): string => `pick ${id}`;

/** One screen for a secret choice of cards. It works out of turn too: only confirming waits. */
export function Picker(props: PickerProps): ReactNode {
  const { table, pool, size, settled, noun, shape, draw, describe } = props;
  const draft = usePicks(props, table.view.seat);
  /** A spare card that was tapped with no room for it, until one is chosen to make way. */
  const [incoming, setIncoming] = useState<string | null>(null);
  const [narrowed, setNarrowed] = useState(false);
  const [room, watchRoom] = useSize();
  useEscape(() => setIncoming(null), incoming !== null);

  const hinted = pool.find((id) => table.hinted === pickMove(id));
  const swapped = incoming === null ? null : [incoming, ...draft.cards];
  const only = hinted === undefined ? (swapped ?? (narrowed ? draft.cards : null)) : null;
  const browsing = useBrowsing({ pool, describe, shape, room, hinted, only });
  const { large, shown, fit } = browsing;

  const tap = (id: string): void => {
    if (settled.includes(id)) {
      table.onExplain(`That card is already settled in your ${noun}.`);
      return;
    }
    setIncoming(null);
    if (id === hinted) table.onMove(pickMove(id));
    else if (draft.cards.includes(id))
      draft.set(draft.cards.flatMap((held) => (held === id ? (incoming ?? []) : held)));
    else if (!draft.full) draft.set([...draft.cards, id]);
    else if (id !== incoming) setIncoming(id);
  };

  return (
    <div
      className={classes(
        styles.picker,
        large && styles.large,
        incoming !== null && styles.swapping,
        props.className,
      )}
      style={variables({ shape })}
      data-browse
    >
      <div className={styles.head} aria-live="polite">
        <h2>
          {incoming === null
            ? `Your ${noun}: ${draft.cards.length} of ${size}`
            : `Swap in ${props.nameOf(incoming)}`}
        </h2>
        <p className={styles.advice}>{props.advice}</p>
        {incoming !== null && <p>Tap the card that it replaces.</p>}
      </div>

      <div className={styles.foot}>
        {incoming === null ? (
          <Actions {...props} draft={draft} />
        ) : (
          <Button className={styles.confirm} onClick={() => setIncoming(null)}>
            Do not swap
          </Button>
        )}
      </div>

      {large && incoming === null && (
        <Finder
          browsing={browsing}
          noun={noun}
          chosen={draft.cards}
          draw={draw}
          narrowed={narrowed}
          onNarrow={setNarrowed}
        />
      )}

      <div ref={watchRoom} className={styles.room}>
        <div
          role="group"
          aria-label="Cards to pick from"
          className={styles.pool}
          style={variables({ columns: fit.columns, width: `${fit.width}px`, gap: `${CARD_GAP}px` })}
        >
          {shown.map((id) => (
            <PoolCard
              key={id}
              {...props}
              id={id}
              draft={draft}
              incoming={incoming}
              hinted={id === hinted}
              onTap={tap}
            />
          ))}
        </div>
        {shown.length === 0 && (
          <p role="status">
            {narrowed ? `Your ${noun} is empty.` : 'No card matches that search.'}
          </p>
        )}
      </div>
    </div>
  );
}

interface PoolCardProps extends PickerProps {
  readonly id: string;
  readonly draft: Picks;
  readonly incoming: string | null;
  readonly hinted: boolean;
  readonly onTap: (id: string) => void;
}

function PoolCard(props: PoolCardProps): ReactNode {
  const { id, table, draft, incoming, hinted, settled, draw, describe, onTap } = props;
  const chosen = draft.cards.includes(id);
  const locked = settled.includes(id);
  const makesWay = incoming !== null && chosen && !locked;
  const fillsGap = !chosen && !draft.full && table.legalMoves.length > 0;
  const Tick = locked ? Lock : Check;

  return (
    <button
      type="button"
      className={id === incoming ? styles.incoming : undefined}
      aria-label={describe(id)}
      aria-pressed={chosen}
      data-target={makesWay || undefined}
      {...marks(makesWay || fillsGap, hinted)}
      onClick={() => onTap(id)}
    >
      {draw(id)}
      {makesWay && <ArrowLeftRight className={classes(styles.badge, styles.swap)} />}
      {chosen && !makesWay && <Tick className={styles.badge} />}
    </button>
  );
}

function Actions(props: PickerProps & { readonly draft: Picks }): ReactNode {
  const { table, draft, size, settled, noun } = props;
  const { toMove, seat } = table.view;
  const awaited = toMove === null || toMove === seat ? null : table.names.who(toMove);
  const missing = size - draft.cards.length;

  const confirm = (): void => {
    if (missing > 0) table.onExplain(`Your ${noun} needs ${missing} more. Tap a card to add it.`);
    else if (awaited !== null) table.onExplain(`Your ${noun} is kept here until it is your turn.`);
    else table.onMove(draft.cards.slice(settled.length).map(pickMove));
  };

  return (
    <>
      <TableButton
        main
        className={styles.confirm}
        label={`Use this ${noun}`}
        stakes={awaited === null ? null : `Waiting for ${awaited}`}
        usable={draft.full && table.legalMoves.length > 0}
        onClick={confirm}
      />
      <Button onClick={draft.suggest}>{draft.full ? 'Suggest' : 'Fill up'}</Button>
      <Button onClick={() => draft.set([])}>Clear</Button>
    </>
  );
}
