import { motion } from 'motion/react';
import { useRef, type FocusEvent, type PointerEvent, type ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { capitalised } from '../../../engine/words.ts';
import { RULE_NAMES, type Capture } from '../rules/events.ts';
import { whereIs } from '../rules/grid.ts';
import { boostText, type Preview } from '../rules/stakes.ts';
import type { PlacedCard } from '../rules/view.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { elementLook, seatColour } from '../../../web/parts/paints.ts';
import { Fighting, type Deed } from '../../../web/tables/Fighting.tsx';
import { Flip } from '../../../web/tables/Flip.tsx';
import { marks } from '../../../web/tables/marks.ts';
import { cellsToward } from './geometry.ts';
import styles from './Cell.module.css';
import { flightIdOfPlaced } from './Hand.tsx';
import { emblemOf, RankCard } from './RankCard.tsx';
import { placeMove, type Triad } from './use-placing.ts';
import { describeCell, describePreview } from './words.ts';

/** A finger that stays down for this many milliseconds was only looking. */
const HOLD = 450;
/** In milliseconds: a card turns over just after the blow lands, and cheers just after the last. */
const TURNS_OVER = 480;
const RIPPLE = 40;
const CARD_FIRST = 'Tap one of your cards first.';

interface CellProps {
  readonly triad: Triad;
  /** From 1 to 9. */
  readonly cell: number;
  /** How the move being previewed would take this cell's card. */
  readonly threat?: Capture;
}

export function Cell({ triad, cell, threat }: CellProps): ReactNode {
  const { view, names, placing, onMove, onRefused, onExplain } = triad;
  const { card, hinted } = placing;
  const placed = view.board[cell - 1];
  const element = view.elements[cell - 1];
  const preview = placing.previews.get(cell);
  const words = describeCell(view, names, cell);
  const pointedAt = hinted?.cell === cell && (card ?? hinted.card) === hinted.card ? hinted : null;
  const touchedAt = useRef<number | null>(null);

  const press = ({ pointerType, timeStamp }: PointerEvent): void => {
    touchedAt.current = pointerType === 'touch' ? timeStamp : null;
  };
  const tapWithoutCard = (): void => {
    if (placing.all.length === 0) onExplain(words);
    else if (!pointedAt) onExplain(`${words} ${CARD_FIRST}`);
    else placing.choose(pointedAt.card, view.seats[view.turn]?.hand.indexOf(pointedAt.card));
  };
  const tap = ({ timeStamp }: { readonly timeStamp: number }): void => {
    const held = timeStamp - (touchedAt.current ?? timeStamp) > HOLD;
    touchedAt.current = null;
    if (placed) onExplain(words);
    else if (card === undefined) tapWithoutCard();
    else if (!preview) onRefused(placeMove({ card, cell }));
    else if (placing.looked !== cell && (held || placing.lookFirst))
      placing.touch({ looked: cell, over: undefined });
    else onMove(placeMove({ card, cell }));
  };
  const enter = (): void => placing.touch({ over: cell });
  const leave = (): void => placing.touch({ over: undefined });
  const focus = ({ target }: FocusEvent): void => {
    if (target.matches(':focus-visible')) enter();
  };

  return (
    <button
      type="button"
      className={classes(styles.cell, element && styles.elemental)}
      style={variables({ element: elementLook(element).colour })}
      aria-label={`Cell ${cell}. ${capitalised(whereIs(cell))}. ${words}${preview ? ` ${describePreview(preview)}` : ''}`}
      {...marks(preview !== undefined, pointedAt !== null)}
      data-thing={`cell ${cell}`}
      data-drop={preview && cell}
      data-threatened={threat?.rule}
      onClick={tap}
      onPointerDown={press}
      onPointerEnter={enter}
      onPointerLeave={leave}
      onFocus={focus}
      onBlur={leave}
      onContextMenu={(event) => event.preventDefault()}
    >
      {element && <Icon name={elementLook(element).icon} className={styles.element} />}
      {placed && <Occupant triad={triad} cell={cell} placed={placed} />}
      {pointedAt && !preview && (
        <span className={classes(styles.ghost, styles.faint)}>
          <RankCard view={view} id={pointedAt.card} owner={view.turn} />
        </span>
      )}
      {preview && <Offer triad={triad} cell={cell} preview={preview} />}
      {threat && (
        <span className={styles.threat} style={variables({ taker: seatColour(view.turn) })}>
          <Icon name={emblemOf(view.turn)} />
          {threat.rule === 'plain' ? 'Yours' : RULE_NAMES[threat.rule]}
        </span>
      )}
    </button>
  );
}

function Occupant({ triad, cell, placed }: CellProps & { readonly placed: PlacedCard }): ReactNode {
  const { card, owner, boost, sides } = placed;
  const { happening } = triad;
  const event = happening?.event;
  const side = (seat: number): ReactNode => (
    <RankCard view={triad.view} id={card} owner={seat} boost={boost} sides={sides} />
  );

  if (event?.type === 'placed' && event.cell === cell) {
    return (
      <motion.span layoutId={flightIdOfPlaced(triad, owner, card)} className={styles.moving}>
        {side(owner)}
      </motion.span>
    );
  }
  if (event?.type === 'captured' && event.cell === cell) {
    return (
      <span key={happening?.key} className={styles.moving}>
        <Fighting deed="flinches" toward={cellsToward(cell, event.from)}>
          <Flip from={side(1 - owner)} wait={TURNS_OVER}>
            {side(owner)}
          </Flip>
        </Fighting>
      </span>
    );
  }
  if (event?.type === 'captured' && event.from === cell) {
    return (
      <span key={happening?.key} className={classes(styles.moving, styles.striking)}>
        <Fighting deed="lunges" toward={cellsToward(cell, event.cell)}>
          {side(owner)}
        </Fighting>
      </span>
    );
  }
  return (
    <span className={styles.piece}>
      <Fighting deed={fateOf(triad, owner)} wait={cell * RIPPLE}>
        {side(owner)}
      </Fighting>
    </span>
  );
}

/** How a seat's cards take the final count. */
function fateOf({ view, happening }: Triad, seat: Seat): Deed | null {
  if (happening?.event.type !== 'counted' && !view.result) return null;
  const lead = must(view.seats[seat]).score - must(view.seats[1 - seat]).score;
  if (lead === 0) return null;
  return lead > 0 ? 'cheers' : 'slumps';
}

/** What the chosen card would do here: the card itself when aimed at, or else a few words. */
function Offer({ triad, cell, preview }: CellProps & { readonly preview: Preview }): ReactNode {
  const { view, placing } = triad;
  const { boost, captures, isChancy } = preview;
  if (placing.aim === cell) {
    return (
      <span className={styles.ghost}>
        <RankCard view={view} id={must(placing.card)} owner={view.turn} boost={boost} />
      </span>
    );
  }

  const rules = new Set(captures.flatMap(({ rule }) => (rule === 'plain' ? [] : RULE_NAMES[rule])));
  return (
    <span className={styles.offer}>
      {captures.length > 0 && <strong>Takes {captures.length}</strong>}
      {isChancy && <span>{captures.length > 0 ? 'More' : 'Takes'} with luck</span>}
      {rules.size > 0 && <span>{[...rules].join(', ')}</span>}
      {boost !== 0 && <span>Ranks {boostText(boost)}</span>}
    </span>
  );
}
