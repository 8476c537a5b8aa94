import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { count } from '../../../engine/words.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { draggable } from '../../../web/parts/drag.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { seatColour } from '../../../web/parts/paints.ts';
import { marks } from '../../../web/tables/marks.ts';
import { tintOf } from '../heroes/powers.tsx';
import { textOf } from '../rules/moves.ts';
import { pointOf, type SquareName } from '../rules/squares.ts';
import { attackWords } from '../rules/stakes.ts';
import board from './Board.module.css';
import { HeroFigure } from './HeroFigure.tsx';
import motions from './motions.module.css';
import type { HeroOffer } from './offers.ts';
import styles from './Pawn.module.css';
import { placedAt } from './places.ts';
import { poseOf } from './poses.ts';
import { useRoof } from './roof-context.ts';
import { TeamFlag } from './TeamFlag.tsx';
import { explainHero } from './words.ts';

interface PawnProps {
  readonly seat: Seat;
  readonly canTap: (square: SquareName) => boolean;
}

export function Pawn({ seat, canTap }: PawnProps): ReactNode {
  const { view, names, happening, offers, selection, select } = useRoof();
  const { hero, team, life, at } = must(view.seats[seat]);
  const event = happening?.event;
  const square = event?.type === 'fell' && event.seat === seat ? event.square : at;
  if (square === null) return null;

  const { stance = 'ready', motion, shout, towards } = poseOf(view, seat, event);
  const [here, there] = [pointOf(square), pointOf(towards ?? square)];
  const offer = offers.heroes?.find(({ attack }) => attack.target === seat);
  const isMover = view.turn === seat && view.result === null;
  const colour = seatColour(seat);

  const rides = offers.squares?.filter(({ lay }) => lay.rider === seat) ?? [];
  const drag = draggable({
    onLift: () => select({ card: selection.card }),
    onDrop: (place) => rides.find(({ lay }) => lay.square === place)?.tap(),
  });
  const dragging = rides.length > 0 ? drag : undefined;

  return (
    <div
      {...dragging}
      data-thing={`hero ${seat}`}
      className={classes(board.square, styles.pawn, isMover && styles.mover, shout && styles.loud)}
      style={{
        ...placedAt(square),
        ...variables({ colour, dx: there.x - here.x, dy: there.y - here.y }),
        ...dragging?.style,
      }}
    >
      {canTap(square) && <PawnButton seat={seat} offer={offer} />}
      <span
        key={motion && happening?.key}
        className={classes(styles.figure, motion && motions[motion])}
      >
        <span className={classes(there.x < here.x && styles.turned)}>
          <HeroFigure {...{ hero, colour, stance }} />
        </span>
      </span>
      <span className={styles.labels} aria-hidden>
        <span className={styles.life}>
          <Icon name="hearts" />
          {life}
        </span>
        <TeamFlag team={team} className={styles.team} />
        {offer ? (
          <span className={classes(styles.aim, tintOf(offer.attack.frequency))}>
            {offer.picked && <Icon name="crosshair" />}
            {count(offer.attack.hits, 'hit')}
          </span>
        ) : (
          <span className={styles.plate}>{names.label(seat)}</span>
        )}
        {shout && (
          <span key={happening?.key} className={styles.shout}>
            {shout}
          </span>
        )}
      </span>
    </div>
  );
}

function PawnButton({ seat, offer }: { seat: Seat; offer: HeroOffer | undefined }): ReactNode {
  const { view, names, offers, selection, onExplain, onRefused } = useRoof();
  const words = explainHero(view, names, seat);

  const tap = (): void => {
    const { card } = selection;
    const push = offers.squares?.find(({ lay }) => lay.verb === 'knockback' && lay.rider === seat);
    if (offer) offer.tap();
    else if (!card || view.phase !== 'lay' || view.turn === seat) onExplain(words);
    else if (push) push.tap();
    else onRefused(textOf({ verb: 'knockback', card, target: seat }));
  };

  return (
    <button
      type="button"
      className={styles.button}
      aria-label={offer ? `${attackWords(offer.attack)}. ${words}` : words}
      aria-pressed={offer?.picked}
      {...marks(offer?.lit ?? false, offer?.hinted)}
      onClick={tap}
    />
  );
}
