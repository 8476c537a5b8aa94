import { chooseMove } from '../../bots/levels.ts';
import { playbookOf } from '../../bots/playbooks.ts';
import type { Seat } from '../../engine/game.ts';
import { legalTexts, refusalOf } from '../../engine/moves.ts';
import { createRandom } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';

interface Asking {
  /** Moves to try, for their refusals. */
  readonly probes: readonly string[];
  readonly asksBots: boolean;
}

/** All that a viewer is told at a step. */
export function told(referee: Referee, viewer: Seat | null, seq: number): object {
  const { view, events } = referee.step(viewer, seq);
  return { log: referee.log(viewer, seq, seq), events, view };
}

/** That, and all that the viewer can find out by trying moves. */
export function perceived(
  referee: Referee,
  viewer: Seat | null,
  seq: number,
  { probes, asksBots }: Asking,
): object {
  const { game } = referee;
  const { state } = referee.moment(seq);
  if (viewer === null || game.toMove(state) !== viewer) return told(referee, viewer, seq);

  const view = referee.view(viewer, seq);
  const levels = asksBots ? (['normal', 'hard'] as const) : [];
  return {
    ...told(referee, viewer, seq),
    legalMoves: legalTexts(game, state).join(', '),
    refusals: probes.map((move) => refusalOf(game, state, move)),
    prompt: game.prompt(view, referee.names),
    botMoves: levels.map((level) =>
      chooseMove(playbookOf(game), level, view, createRandom(seq, level), 4),
    ),
  };
}
