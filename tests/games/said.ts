import { playbookOf } from '../../src/bots/playbooks.ts';
import { refusalOf } from '../../src/engine/moves.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';

/**
 * All that a player could read in one random game: prompts, each legal move's words and reason, the
 * refusals of moves that were legal a moment before, and the log.
 */
export function everythingSaid(game, terms, seed = 'said'): string[] {
  const referee = startGame(game, { ...terms, seed });
  const random = createRandom(seed, 'moves');
  const { names } = referee;
  const said: string[] = [];
  const tried = new Set<string>();

  while (!referee.result) {
    const { state } = referee.moment();
    const view = referee.view(referee.toMove);
    said.push(game.prompt(view, names));
    for (const move of game.legalMoves(state)) {
      said.push(game.moveInWords(view, move, names), playbookOf(game).reason(view, move, names));
    }
    said.push(...[...tried].slice(-30).flatMap((move) => refusalOf(game, state, move) ?? []));
    for (const move of referee.legalMoves()) tried.add(move);
    referee.play(random.pick(referee.legalMoves()));
  }
  return [...said, ...referee.log(0)];
}
