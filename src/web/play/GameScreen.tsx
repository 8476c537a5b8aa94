import { Home, Lightbulb, Menu, Undo2 } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { headlineOf } from '../../engine/results.ts';
import { IconButton, IconLink } from '../parts/Button.tsx';
import { messageOf } from '../parts/files.ts';
import { useReadAloud } from '../sound/read-aloud.ts';
import { useSignal } from '../storage/signal.ts';
import { NotSavedNotice } from '../storage/StorageNotice.tsx';
import type { WebTable } from '../tables/table.ts';
import { Bubble, useBubble } from './Bubble.tsx';
import { refusalIn } from './choices.ts';
import { Curtain } from './Curtain.tsx';
import { Ending } from './Ending.tsx';
import { GameMenu } from './GameMenu.tsx';
import styles from './GameScreen.module.css';
import { Hints } from './Hints.tsx';
import { Log, Ticker } from './Log.tsx';
import { Prompt, promptOf } from './Prompt.tsx';
import type { Session } from './session.ts';
import { Stage, type Scene } from './stage.ts';
import { TableArea } from './TableArea.tsx';

/** A lesson's hand on the table: its words replace the prompt, and only its move is allowed. */
export interface Guide {
  readonly say: string;
  readonly move: string | null;
}

interface GameScreenProps {
  readonly session: Session;
  readonly table: WebTable;
  readonly hintsAllowed: boolean;
  /** A strip above the table. */
  readonly banner?: ReactNode;
  /** More for the menu. */
  readonly menu?: ReactNode;
  /** What the end screen offers. Without it there is no end screen. */
  readonly ending?: ReactNode;
  readonly guide?: Guide;
  readonly onScene?: (scene: Scene) => void;
}

/** Everything round a table: the prompt, the log, hints, the menu, the curtain and the end. */
export function GameScreen(props: GameScreenProps): ReactNode {
  const { session, table, hintsAllowed, guide, onScene } = props;
  const { game, names } = session;
  const stage = useMemo(() => new Stage(session, table), [session, table]);
  useEffect(() => stage.run(), [stage]);
  const scene = useSignal(stage.scene);
  useEffect(() => onScene?.(scene), [scene, onScene]);

  const [menuOpen, setMenuOpen] = useState(false);
  const [hint, setHint] = useState<{ scene: Scene; move: string | null } | null>(null);
  const [bubble, say] = useBubble();
  // An explanation may name a secret card, so it goes when the screen changes hands.
  useLayoutEffect(() => say(null), [scene.view.seat, say]);

  const { view } = scene;
  const legalMoves = useMemo(
    () => scene.legalMoves.filter((move) => !guide || move === guide.move),
    [scene.legalMoves, guide],
  );
  const canMove = legalMoves.length > 0;
  const hinting = hint?.scene === scene;
  const prompt = promptOf(session, scene);
  useReadAloud(bubble?.text ?? guide?.say ?? (canMove ? prompt.wanted : null));

  const refuse = (move: string): void => {
    if (view.result) say(headlineOf(view.result, names));
    else if (scene.legalMoves.length === 0) say('Wait for your turn.');
    else say(refusalIn(game, view, move) ?? 'Not just yet. Do what the coach says first.');
  };
  const play = (move: string | readonly string[]): void => {
    if (!canMove) return;
    say(null);
    stage.play([move].flat()).catch((error: unknown) => say(messageOf(error)));
  };

  return (
    <main
      className={styles.screen}
      data-seq={scene.seq}
      data-can-move={canMove}
      data-finished={(scene.settled && view.result !== null) || undefined}
    >
      <title>{`${game.name} · Homebrawl`}</title>
      <header className={styles.bar}>
        <IconLink to="/" label="Home" look="quiet">
          <Home />
        </IconLink>
        <h1>{game.name}</h1>
        <div className={styles.banner}>{props.banner}</div>
        <Ticker lines={scene.log} className={styles.ticker} />
        {session.takeBack && (
          <IconButton
            label="Take back"
            look="quiet"
            disabled={!session.canTakeBack?.()}
            onClick={() => session.takeBack?.()}
          >
            <Undo2 />
          </IconButton>
        )}
        {hintsAllowed && (
          <IconButton
            label="Hint"
            look="quiet"
            disabled={!canMove}
            aria-expanded={hinting}
            onClick={() => setHint(hinting ? null : { scene, move: null })}
          >
            <Lightbulb />
          </IconButton>
        )}
        <IconButton label="Menu" look="quiet" onClick={() => setMenuOpen(true)}>
          <Menu />
        </IconButton>
      </header>

      <div className={styles.top}>
        <Prompt {...prompt} {...(guide && { who: 'Coach', wanted: guide.say })} yours={canMove} />
      </div>

      <TableArea className={styles.table}>
        <table.Table
          view={view}
          near={view.seat ?? scene.curtain ?? session.ownSeats[0] ?? 0}
          names={names}
          legalMoves={legalMoves}
          happening={scene.happening}
          hinted={(canMove && guide?.move) || (hinting ? hint.move : null)}
          onMove={play}
          onRefused={refuse}
          onExplain={say}
        />
        {scene.curtain !== null && (
          <Curtain
            seat={scene.curtain}
            names={names}
            log={scene.log}
            onLift={() => stage.liftCurtain()}
          />
        )}
        <Bubble bubble={bubble} />
      </TableArea>

      <div className={styles.over}>
        <NotSavedNotice className={styles.unsaved} />
        {hinting && (
          <Hints
            view={view}
            names={names}
            shown={hint.move}
            onShow={(move) => setHint({ scene, move })}
            onPlay={play}
            onClose={() => setHint(null)}
          />
        )}
      </div>

      <aside className={styles.side} aria-label="Hints and log">
        <Log lines={scene.log} className={styles.log} />
      </aside>

      {menuOpen && (
        <GameMenu
          game={game}
          view={view}
          legalMoves={legalMoves}
          onMove={play}
          onClose={() => setMenuOpen(false)}
        >
          {props.menu}
        </GameMenu>
      )}
      {scene.settled && view.result && props.ending && (
        <Ending game={game} names={names} result={view.result}>
          {props.ending}
        </Ending>
      )}
    </main>
  );
}
