import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { sentence } from '../../../engine/names.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { draggable } from '../../../web/parts/drag.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import rows from '../../../web/tables/card-rows/CardRows.module.css';
import { CardRows } from '../../../web/tables/card-rows/CardRows.tsx';
import { marks } from '../../../web/tables/marks.ts';
import { usesOf } from './actions.ts';
import { cardsHeld, useArena } from './arena-context.ts';
import { Card } from './Card.tsx';
import styles from './Hand.module.css';
import { comparedCard } from './sketch.ts';
import { explainCard } from './words.ts';

export function Hand({ className }: { readonly className?: string }): ReactNode {
  const arena = useArena();
  const { view, near, names, choosing } = arena;
  // After Evil Bill, the rival's hand takes the place of one's own, to be picked from.
  const isRobbing = view.phase === 'take' && view.seat === near && view.toMove === near;
  const seat = isRobbing ? 1 - near : near;
  const label = sentence(`${names.whose(seat)} hand`);

  return (
    <div
      role="group"
      aria-label={label}
      className={classes(styles.hand, isRobbing && styles.robbed, className)}
      style={variables({ back: seatColour(seat) })}
    >
      {isRobbing && <span className={styles.whose}>{label}</span>}
      <CardRows
        cards={cardsHeld(arena, seat)}
        wanted={choosing.hinted?.card ?? comparedCard(arena) ?? arena.asked?.hinted}
      >
        {(code) => <HeldCard code={code} seat={seat} />}
      </CardRows>
    </div>
  );
}

function HeldCard({ code, seat }: { readonly code: CardCode; readonly seat: Seat }): ReactNode {
  const arena = useArena();
  const { view, choosing, onExplain, onRefused } = arena;
  const { selection, all, hinted, choose } = choosing;
  const [firstUse] = all.length > 0 ? usesOf(code, arena) : [];
  const usable = all.some((choice) => choice.card === code);
  const selected = selection.card === code;
  const words = explainCard(code, view, seat);

  const tap = (): void => {
    if (firstUse) return choose(selected ? {} : { card: code });
    choose({});
    onExplain(view.phase === 'setup' ? `${words} Keep it for after set-up.` : words);
  };
  const drop = (place: string | null): void => {
    if (place !== null) choose({ card: code, place }, true);
    else if (usable) onExplain('Drop it on something that glows, or tap one of its buttons.');
    else if (firstUse) onRefused(firstUse.attempt);
  };

  return (
    <button
      type="button"
      className={classes(rows.held, all.length > 0 && !usable && !selected && rows.idle)}
      aria-label={words}
      aria-pressed={selected}
      data-thing={code}
      {...marks(usable && !selected, hinted?.card === code && !selected)}
      {...(firstUse && draggable({ onLift: () => choose({ card: code }), onDrop: drop }))}
      onClick={tap}
    >
      <Card code={code} labelledFor={seat} />
    </button>
  );
}
