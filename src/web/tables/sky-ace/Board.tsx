import { ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { stepsBetween, type SquareName } from '../../../games/sky-ace/squares.ts';
import { IconButton } from '../../parts/Button.tsx';
import { classes } from '../../parts/classes.ts';
import { variables } from '../../parts/css-variables.ts';
import styles from './Board.module.css';
import { follow, isInShot, overview, SQUARE, type Size, type Subjects } from './camera.ts';
import { LitSquare } from './LitSquare.tsx';
import { Pawn } from './Pawn.tsx';
import { useRoof, type Roof } from './roof-context.ts';
import { Tiles } from './Tiles.tsx';

function subjectsOf({ view, happening, question }: Roof): Subjects {
  const standing = view.seats.flatMap(({ at }) => at ?? []);
  const heroes =
    happening?.event.type === 'fell' ? [...standing, happening.event.square] : standing;
  const mover = view.seats[view.turn]?.at ?? '0,0';
  const range = view.pushed === null ? 1 : 2;
  const isClose = (square: SquareName): boolean => stepsBetween(mover, square) <= range;
  return { heroes, action: [mover, ...heroes.filter(isClose), ...(question.reach ?? [])] };
}

/** The roof, seen through a camera that follows the fight. */
export function Board({ className }: { readonly className?: string }): ReactNode {
  const lens = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState<Size | null>(null);

  useLayoutEffect(() => {
    const element = lens.current;
    if (!element) return undefined;
    const measure = (): void =>
      setScreen({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={lens} role="group" aria-label="Rooftop" className={classes(styles.lens, className)}>
      {screen && <Scene screen={screen} />}
    </div>
  );
}

function Scene({ screen }: { readonly screen: Size }): ReactNode {
  const roof = useRoof();
  const { view, question } = roof;
  const [standingBack, setStandingBack] = useState(false);
  const subjects = subjectsOf(roof);
  const close = follow(screen, subjects);
  const missesSomebody = subjects.heroes.some((square) => !isInShot(screen, close, square));
  const { x, y, zoom } = standingBack && missesSomebody ? overview(screen, subjects) : close;

  return (
    <>
      <div
        className={styles.world}
        style={{
          ...variables({ across: `${SQUARE.width}px`, down: `${SQUARE.height}px` }),
          transform: `scale(${zoom}) translate(${-x * SQUARE.width}px, ${-y * SQUARE.height}px)`,
        }}
      >
        <Tiles around={{ x, y }} />
        {question.squares?.map((offer) => (
          <LitSquare key={offer.lay.square} offer={offer} />
        ))}
        {view.seats.map((_, seat) => (
          <Pawn key={seat} seat={seat} />
        ))}
      </div>
      {missesSomebody && (
        <IconButton
          label={standingBack ? 'Follow the fight' : 'Show every hero'}
          className={styles.zoom}
          onClick={() => setStandingBack(!standingBack)}
        >
          {standingBack ? <ZoomIn /> : <ZoomOut />}
        </IconButton>
      )}
    </>
  );
}
