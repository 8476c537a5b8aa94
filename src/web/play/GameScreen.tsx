import { useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { headlineOf } from '../../engine/results.ts';
import { messageOf } from '../parts/error-message.ts';
import { Notice } from '../parts/Page.tsx';
import { NotSavedNotice } from '../parts/StorageNotice.tsx';
import { useReadAloud } from '../sound/read-aloud.ts';
import { useSignal } from '../storage/signal.ts';
import type { WebTable } from '../tables/table.ts';
import { useEscape } from '../tables/use-escape.ts';
import { Bar } from './Bar.tsx';
import { Bubble, useBubble } from './Bubble.tsx';
import { Coach, type Guide } from './Coach.tsx';
import { Curtain } from './Curtain.tsx';
import { Ending } from './Ending.tsx';
import { GameMenu } from './GameMenu.tsx';
import styles from './GameScreen.module.css';
import { Hints } from './Hints.tsx';
import { HostedTable } from './inventions/HostedTable.tsx';
import { Rack } from './inventions/Rack.tsx';
import { throwInWords } from './inventions/throws.ts';
import { useInventions } from './inventions/use-inventions.ts';
import { refusalIn } from './legality.ts';
import { Log } from './Log.tsx';
import { Prompt, promptOf } from './Prompt.tsx';
import type { AwaitedThrow } from './real-dice.ts';
import { hasSecrets } from './secrets.ts';
import type { Session } from './session.ts';
import { Stage, type Scene } from './stage.ts';
import { TableArea } from './TableArea.tsx';
import { ThrowDialog } from './ThrowDialog.tsx';

interface GameScreenProps {
  readonly session: Session;
  readonly table: WebTable;
  readonly hintsAllowed: boolean;
  /** A strip in the bar. */
  readonly banner?: ReactNode;
  /** The route that leaving leads to, if not home. */
  readonly back?: string;
  /** More buttons for the menu, and more settings. */
  readonly menu?: ReactNode;
  readonly settings?: ReactNode;
  /** A word that lies over the top of the table. */
  readonly trouble?: string | null;
  readonly awaitedThrow?: AwaitedThrow | null;
  /** What the end screen offers. Without it there is no end screen. */
  readonly ending?: ReactNode;
  readonly guide?: Guide;
  readonly onScene?: (scene: Scene) => void;
}

/** Everything round a table: the prompt, the log, hints, the menu, the curtain and the end. */
export function GameScreen(props: GameScreenProps): ReactNode {
  const { session, table, hintsAllowed, guide, awaitedThrow, onScene } = props;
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

  const { view, curtain } = scene;
  const { openHands } = session;
  useEffect(() => {
    if (openHands && curtain !== null) stage.liftCurtain();
  }, [openHands, curtain, stage]);

  const taught = guide?.move;
  const legalMoves = useMemo(
    () => scene.legalMoves.filter((move) => taught === undefined || move === taught),
    [scene.legalMoves, taught],
  );
  const canMove = legalMoves.length > 0;
  const hinting = hint?.scene === scene;
  const prompt = promptOf(session, scene);
  useEscape(() => setHint(null), hinting);
  const hinted = (canMove && taught) || (hinting ? hint.move : null);
  const inventions = useInventions({ game, table, names, scene, legalMoves, hinted });

  // Round one screen, what is spoken is heard by all, so it is only what a spectator is told.
  const overheard =
    session.ownSeats.length > 1 && !openHands && hasSecrets(session, table, view, scene.seq);
  const question = (): string =>
    overheard ? game.prompt(session.step(null, scene.seq).view, names) : prompt.wanted;
  useReadAloud(guide?.say ?? (canMove ? question() : null));
  useReadAloud(overheard ? null : (bubble?.text ?? null));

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
      data-viewer={view.seat ?? undefined}
      data-coached={guide && true}
      data-hinting={hinting || undefined}
      data-hinting-rack={inventions.offers.some(({ move }) => move === hinted) || undefined}
    >
      <title>{`${game.name} · Homebrawl`}</title>
      <Bar
        session={session}
        log={scene.log}
        banner={props.banner}
        back={props.back}
        hinting={hinting}
        canMove={canMove}
        onHint={hintsAllowed ? () => setHint(hinting ? null : { scene, move: null }) : undefined}
        onMenu={() => setMenuOpen(true)}
      />

      {!guide && (
        <div className={styles.top}>
          <Rack inventions={inventions} className={styles.rack} />
          <Prompt {...prompt} yours={canMove} isBesideRack={view.invented !== undefined} />
        </div>
      )}
      {(guide ?? hinting) && (
        <div className={styles.note}>
          {guide && <Coach {...guide} />}
          {hinting && (
            <Hints
              {...{ game, view, names }}
              shown={hint.move}
              maySpeak={!overheard}
              onShow={(move) => setHint({ scene, move })}
              onPlay={play}
            />
          )}
        </div>
      )}

      <TableArea className={styles.table} handovers={scene.handovers}>
        <HostedTable
          inventions={inventions}
          near={scene.near}
          throwing={awaitedThrow?.move}
          onMove={play}
          onRefused={refuse}
          onExplain={say}
        />
        {curtain !== null && (
          <Curtain
            key={curtain}
            seat={curtain}
            names={names}
            log={scene.log}
            onLift={() => stage.liftCurtain()}
          />
        )}
        <Bubble bubble={bubble} />
      </TableArea>

      <div className={styles.over}>
        <NotSavedNotice className={styles.unsaved} />
        {props.trouble && <Notice className={styles.unsaved}>{props.trouble}</Notice>}
      </div>

      <Log lines={scene.log} className={styles.log} />

      {menuOpen && (
        <GameMenu
          game={game}
          view={view}
          names={names}
          log={scene.log}
          settings={props.settings}
          legalMoves={legalMoves}
          onMove={play}
          onClose={() => setMenuOpen(false)}
        >
          {props.menu}
        </GameMenu>
      )}
      {awaitedThrow && (
        <ThrowDialog
          key={awaitedThrow.earlier.length}
          {...awaitedThrow}
          words={throwInWords({ game, table, view, names }, awaitedThrow)}
        />
      )}
      {scene.settled && view.result && props.ending && (
        <Ending {...{ game, table, view, names }} result={view.result}>
          {props.ending}
        </Ending>
      )}
    </main>
  );
}
