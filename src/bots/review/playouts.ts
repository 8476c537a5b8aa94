import { RandomChance, type Chance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import type { Game, Move } from '../../engine/game.ts';
import { readMove } from '../../engine/moves.ts';
import type { Random } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';
import { scoreOf } from '../../engine/results.ts';
import { chooseMove } from '../levels.ts';
import type { Playbook } from '../playbook.ts';
import type { BySeat } from './types.ts';

/** A short playout is judged by the estimate when this many more turns have begun. */
const SHORT_TURNS = 4;
const LONGEST_PLAYOUT = 3000;
/** Setting a playout up and judging it cost about as much as this many moves. */
const OVERHEAD = 2;

export interface Playout {
  /** The estimate a few turns on, or the result if that came sooner. */
  readonly soon: BySeat;
  /** Null if the playout was cut short. */
  readonly end: BySeat | null;
  /** In moves. */
  readonly work: number;
}

/** `normal` bots play a state on, each from its own view. It is changed as they go. */
export function playOn(playbook: Playbook, state: object, random: Random, toEnd: boolean): Playout {
  const { game } = playbook;
  const chance = new RandomChance(random);
  let horizon: number | undefined;
  let soon: BySeat | undefined;
  let work = OVERHEAD;

  for (let seat; (seat = game.toMove(state)) !== null && work < LONGEST_PLAYOUT; work++) {
    const view = game.view(state, seat);
    horizon ??= view.turnNumber + SHORT_TURNS;
    if (view.turnNumber >= horizon) soon ??= chancesIn(playbook, state);
    if (soon && !toEnd) return { soon, end: null, work };
    game.apply(state, chooseMove(playbook, 'normal', view, random), chance);
  }
  const last = chancesIn(playbook, state);
  return { soon: soon ?? last, end: toEnd ? last : null, work };
}

/** The result, or else the quick estimate. */
export function chancesIn(playbook: Playbook, state: object, care?: number): BySeat {
  return scoresIn(playbook.game, state) ?? playbook.estimate(playbook.game.clone(state), care);
}

/** Null if the game goes on. */
export function scoresIn(game: Game, state: object): BySeat | null {
  const result = game.result(state);
  return result && game.view(state, null).seats.map((_, seat) => scoreOf(result, seat));
}

export function playedAt(referee: Referee, seq: number): Move {
  const { move } = must(referee.moment(seq).played);
  return readMove(referee.game, referee.moment(seq - 1).state, move);
}

export function after(game: Game, state: object, move: Move, chance: Chance): object {
  const next = game.clone(state);
  game.apply(next, move, chance);
  return next;
}

/** The position after a step, had its cards, dice and coins fallen afresh. */
export function rethrown(referee: Referee, seq: number, random: Random): object {
  const { game, terms } = referee;
  const chance = new RandomChance(random);
  if (seq === 0) return game.start(terms, chance);
  return after(game, referee.moment(seq - 1).state, playedAt(referee, seq), chance);
}
