import { RandomChance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Move } from '../../engine/game.ts';
import { createRandom } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';
import { bestOf } from '../best-of.ts';
import { chooseMove } from '../levels.ts';
import { playbookOf } from '../playbooks.ts';
import { hidesFrom } from '../secrets.ts';
import { meanOf } from './figures.ts';
import { after, chancesIn, playedAt, playOn } from './playouts.ts';

const TRIES = { least: 12, most: 200 };
/** With fewer moves to spend, playouts would be mostly noise, and the estimate stands in. */
const ENOUGH_MOVES = 500;

/** The mover's chances after the move that was played, and after another. */
export interface Pair {
  readonly played: number;
  readonly other: number;
}

/** By short playouts. The two are the same where nothing was hidden from the mover. */
export interface Contrast {
  /** With the cards as they lay. */
  readonly asLay: Pair;
  /** With them guessed from the mover's view. */
  readonly asSeen: Pair;
}

/**
 * Sets a move against a `better` one, or else against those of `normal`, and gives the commonest
 * other move. All the playouts of one try have the same luck, so that their differences stand out.
 */
export function contrastOf(
  referee: Referee,
  seq: number,
  better: Move | undefined,
  moves: number,
): Contrast & { other: Move | undefined } {
  const { game } = referee;
  const playbook = playbookOf(game);
  const { state: truth } = referee.moment(seq - 1);
  const seat = must(game.toMove(truth));
  const view = game.view(truth, seat);
  const hides = hidesFrom(game, truth, seat);
  const played = playedAt(referee, seq);
  const mind = createRandom(seq, 'contrast');

  let spent = 0;
  const tries: number[][] = [];
  const others: Move[] = [];
  const scoreAfter = (state: object, move: Move): number => {
    const random = createRandom(tries.length, `contrast ${seq}`);
    const next = after(game, state, move, new RandomChance(random));
    const { soon, work } =
      moves < ENOUGH_MOVES
        ? { soon: chancesIn(playbook, next), work: 1 }
        : playOn(playbook, next, random, false);
    spent += work;
    return must(soon[seat]);
  };
  while (tries.length < (spent < moves ? TRIES.most : TRIES.least)) {
    const other = better ?? chooseMove(playbook, 'normal', view, mind);
    if (other !== played) others.push(other);
    const states = hides ? [truth, game.deal(view, mind)] : [truth];
    tries.push(states.flatMap((state) => [scoreAfter(state, played), scoreAfter(state, other)]));
  }

  const means = meanOf(tries);
  const pairAt = (at: number): Pair => ({ played: must(means[at]), other: must(means[at + 1]) });
  const timesChosen = (move: Move): number => others.filter((other) => other === move).length;
  return { asLay: pairAt(0), asSeen: pairAt(hides ? 2 : 0), other: bestOf(others, timesChosen) };
}
