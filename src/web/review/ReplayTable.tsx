import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import type { CostlyChoice } from '../../bots/review/types.ts';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { Bubble, useBubble } from '../play/Bubble.tsx';
import { HostedTable } from '../play/inventions/HostedTable.tsx';
import { Rack } from '../play/inventions/Rack.tsx';
import { sketchOf } from '../play/inventions/sketch.ts';
import { useInventions } from '../play/inventions/use-inventions.ts';
import { Stage } from '../play/stage.ts';
import { TableArea } from '../play/TableArea.tsx';
import { useSignal } from '../storage/signal.ts';
import { paced } from '../tables/pace.ts';
import type { Sketch, WebTable } from '../tables/table.ts';
import { MoveMarks } from './MoveMarks.tsx';
import { replaySession } from './replay-session.ts';
import styles from './ReviewScreen.module.css';
import type { Replay } from './use-replay.ts';

const PAUSE_BETWEEN_MOVES = 500;
const SHORTEST_PAUSE = 150;
const NO_MOVES: readonly string[] = [];

interface ReplayTableProps {
  readonly referee: Referee;
  readonly table: WebTable;
  readonly replay: Replay;
  readonly viewer: Seat;
  readonly allCardsUp: boolean;
  /** A choice that the viewer is about to make, to mark on the table. */
  readonly choice?: CostlyChoice;
  readonly className?: string;
}

/** The game's own table, to look at but not to play on. */
export function ReplayTable(props: ReplayTableProps): ReactNode {
  const { referee, table, replay, viewer, allCardsUp, choice } = props;
  const stage = useMemo(
    () => new Stage(replaySession(referee, viewer, replay.progress), table),
    [referee, viewer, replay.progress, table],
  );
  useEffect(() => stage.run(), [stage]);
  const scene = useSignal(stage.scene);
  const [bubble, say] = useBubble();

  const advance = useEffectEvent(replay.advance);
  useEffect(() => {
    if (!replay.playing || !scene.settled) return undefined;
    const timer = setTimeout(advance, Math.max(SHORTEST_PAUSE, paced(PAUSE_BETWEEN_MOVES)));
    return () => clearTimeout(timer);
  }, [replay.playing, scene]);

  // While a move is acted out, hands are shown as it will leave them, so that no card shows twice.
  const seq = scene.happening || scene.view !== scene.before ? scene.seq + 1 : scene.seq;
  const allViews = useMemo(
    () => (allCardsUp ? referee.terms.seats.map((_, seat) => referee.view(seat, seq)) : undefined),
    [allCardsUp, referee, seq],
  );
  // The stage may still be showing the position that it is leaving.
  const marked = choice && seq === choice.seq - 1 ? choice : undefined;
  const marks = useMemo(() => {
    if (!marked) return undefined;
    const view = referee.view(marked.seat, marked.seq - 1);
    const sketch = (move: string): Sketch =>
      sketchOf(referee.game, table, view, move, referee.names);
    const [played, better] = [marked.move, marked.better.move];
    return { moves: [played, better], played: sketch(played), better: sketch(better) };
  }, [marked, referee, table]);
  const sayItIsOver = (): void => say('This is a replay. Step through it with the arrows.');
  const { game, names } = referee;
  const inventions = useInventions({
    game,
    table,
    names,
    scene,
    legalMoves: NO_MOVES,
    hinted: null,
  });
  const things = marks && [...marks.played.uses, ...marks.better.uses];
  const isAsking = things && scene.view.invented?.question?.kind;

  return (
    <>
      <Rack inventions={inventions} className={styles.rack} />
      <TableArea className={props.className}>
        <HostedTable
          inventions={inventions}
          near={viewer}
          asked={isAsking ? { things, hinted: null, onChoose: sayItIsOver } : undefined}
          replay
          compared={marks?.moves}
          allViews={allViews}
          onMove={sayItIsOver}
          onRefused={sayItIsOver}
          onExplain={say}
        />
        {marks && !inventions.isOpen && <MoveMarks played={marks.played} better={marks.better} />}
        <Bubble bubble={bubble} />
      </TableArea>
    </>
  );
}
