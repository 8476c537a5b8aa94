import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { Bubble, useBubble } from '../play/Bubble.tsx';
import { Stage } from '../play/stage.ts';
import { TableArea } from '../play/TableArea.tsx';
import { useSignal } from '../storage/signal.ts';
import { paced } from '../tables/pace.ts';
import type { WebTable } from '../tables/table.ts';
import { replaySession } from './replay-session.ts';
import type { Replay } from './use-replay.ts';

const PAUSE_BETWEEN_MOVES = 500;
const SHORTEST_PAUSE = 150;

interface ReplayTableProps {
  readonly referee: Referee;
  readonly table: WebTable;
  readonly replay: Replay;
  readonly viewer: Seat;
  readonly allCardsUp: boolean;
  /** A move for the table to point at. */
  readonly marked?: string;
  readonly className?: string;
}

/** The game's own table, to look at but not to play on. */
export function ReplayTable(props: ReplayTableProps): ReactNode {
  const { referee, table, replay, viewer, allCardsUp } = props;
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
  const seq = scene.happening ? scene.seq + 1 : scene.seq;
  const allViews = useMemo(
    () => (allCardsUp ? referee.terms.seats.map((_, seat) => referee.view(seat, seq)) : undefined),
    [allCardsUp, referee, seq],
  );
  const hinted = scene.legalMoves.find((move) => move === props.marked) ?? null;
  const legalMoves = useMemo(() => (hinted === null ? [] : [hinted]), [hinted]);
  const sayItIsOver = (): void => say('This is a replay. Step through it with the arrows.');

  return (
    <TableArea className={props.className}>
      <table.Table
        view={scene.view}
        near={viewer}
        names={referee.names}
        legalMoves={legalMoves}
        happening={scene.happening}
        hinted={hinted}
        replay
        allViews={allViews}
        onMove={sayItIsOver}
        onRefused={sayItIsOver}
        onExplain={say}
      />
      <Bubble bubble={bubble} />
    </TableArea>
  );
}
