import { ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../../../web/parts/Button.tsx';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { useSize, type Size } from '../../../web/parts/use-size.ts';
import { stepsBetween, type SquareName } from '../rules/squares.ts';
import styles from './Board.module.css';
import { follow, isInShot, isTappable, overview, type Subjects } from './camera.ts';
import { LitSquare } from './LitSquare.tsx';
import { Pawn } from './Pawn.tsx';
import { placedAt } from './places.ts';
import { useRoof, type Roof } from './roof-context.ts';
import { placesAsked, squaresAsked } from './things.tsx';
import { Tiles } from './Tiles.tsx';

function subjectsOf({ view, happening, offers, asked }: Roof): Subjects {
  const standing = view.seats.flatMap(({ at }) => at ?? []);
  const heroes =
    happening?.event.type === 'fell' ? [...standing, happening.event.square] : standing;
  const mover = view.seats[view.turn]?.at ?? heroes[0] ?? '0,0';
  const range = view.pushed === null ? 1 : 2;
  const isClose = (square: SquareName): boolean => stepsBetween(mover, square) <= range;
  const touchable = [...(offers.reach ?? []), ...placesAsked(view, asked)];
  return { heroes, action: [mover, ...heroes.filter(isClose), ...touchable] };
}

/** The roof, seen through a camera that follows the fight. */
export function Board({ className }: { readonly className?: string }): ReactNode {
  const [screen, lens] = useSize();

  return (
    <div ref={lens} role="group" aria-label="Rooftop" className={classes(styles.lens, className)}>
      {screen.width > 0 && <Scene screen={screen} />}
    </div>
  );
}

function Scene({ screen }: { readonly screen: Size }): ReactNode {
  const roof = useRoof();
  const { view, offers, selection, hinted, asked } = roof;
  // The camera comes back by itself as soon as there is something new to tap.
  const moment = `${view.turnNumber} ${view.phase} ${selection.card} ${hinted}`;
  const [stoodBackAt, setStoodBackAt] = useState<string | null>(null);

  const subjects = subjectsOf(roof);
  const close = follow(screen, subjects);
  const missesSomebody = subjects.heroes.some((square) => !isInShot(screen, close, square));
  const standingBack = missesSomebody && stoodBackAt === moment;
  const shot = standingBack ? overview(screen, subjects) : close;
  const onlyLooking = standingBack && !isTappable(shot);
  const canTap = (square: SquareName): boolean => !onlyLooking && isInShot(screen, shot, square);
  const { x, y, width, height } = shot;

  return (
    <>
      <div
        className={styles.world}
        style={variables({ x, y, across: `${width}px`, down: `${height}px` })}
      >
        <Tiles around={shot} canTap={canTap} />
        {!onlyLooking &&
          offers.squares?.map((offer) => <LitSquare key={offer.lay.square} offer={offer} />)}
        {squaresAsked(asked).map((square) => (
          <div
            key={square}
            className={styles.square}
            style={placedAt(square)}
            data-thing={square}
          />
        ))}
        {view.seats.map((_, seat) => (
          <Pawn key={seat} seat={seat} canTap={canTap} />
        ))}
      </div>
      {missesSomebody && (
        <IconButton
          label={standingBack ? 'Follow the fight' : 'Show every hero'}
          className={styles.zoom}
          data-repeats
          onClick={() => setStoodBackAt(standingBack ? null : moment)}
        >
          {standingBack ? <ZoomIn /> : <ZoomOut />}
        </IconButton>
      )}
    </>
  );
}
