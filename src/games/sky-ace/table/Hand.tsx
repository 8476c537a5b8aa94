import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { sentence } from '../../../engine/names.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { draggable } from '../../../web/parts/drag.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import rows from '../../../web/tables/card-rows/CardRows.module.css';
import { CardRows } from '../../../web/tables/card-rows/CardRows.tsx';
import { marks } from '../../../web/tables/marks.ts';
import { PowerMark, tintOf } from '../heroes/powers.tsx';
import { frequencyOfCard } from '../rules/stakes.ts';
import styles from './Hand.module.css';
import { cardsHeld, useRoof } from './roof-context.ts';
import { explainCard, powersOf, shortName } from './words.ts';

export function Hand({ className }: { readonly className?: string }): ReactNode {
  const roof = useRoof();
  const { near, names, asked } = roof;
  const cards = cardsHeld(roof, near);
  const wanted = asked?.hinted ?? cards.find((card) => card && asked?.things.includes(card));

  return (
    <div
      role="group"
      aria-label={sentence(`${names.whose(near)} hand`)}
      className={classes(styles.hand, className)}
      style={variables({ back: seatColour(near) })}
    >
      <CardRows cards={cards} wanted={wanted}>
        {(code) => <HeldCard code={code} />}
      </CardRows>
    </div>
  );
}

function HeldCard({ code }: { readonly code: CardCode }): ReactNode {
  const { view, near, offers, select, onExplain } = useRoof();
  const offer = offers.card?.(code);
  const words = explainCard(view, near, code);
  const { attack, defence } = powersOf(must(view.seats[near]).hero, code);
  const isDefending =
    view.rules.defence === 'suits' && view.phase === 'block' && view.toMove === near;
  const power = isDefending ? defence : attack;
  const matchLook = offer?.matches ? styles.matches : offer?.idle && rows.idle;

  return (
    <button
      type="button"
      className={classes(rows.held, styles.drawn, matchLook)}
      aria-label={words}
      aria-pressed={offer?.picked}
      data-thing={code}
      {...marks(offer?.lit ?? false, offer?.hinted)}
      {...(offer?.drop && draggable({ onLift: () => select({ card: code }), onDrop: offer.drop }))}
      onClick={offer?.tap ?? (() => onExplain(words))}
    >
      <PlayingCard card={code} fill>
        <span className={classes(styles.power, tintOf(frequencyOfCard(code)))} aria-hidden>
          <PowerMark power={power} />
          {shortName(power)}
        </span>
      </PlayingCard>
    </button>
  );
}
