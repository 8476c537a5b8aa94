import { RandomChance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Game, GameTypes, Move, Seat } from '../engine/game.ts';
import type { Names } from '../engine/names.ts';
import { createRandom } from '../engine/random.ts';
import { scoreOf } from '../engine/results.ts';
import { capitalised, listed } from '../engine/words.ts';
import { isKitGame } from '../kit/definition.ts';
import { labelOf, type Holder } from '../kit/layout.ts';

export const NO_PLAIN_REASON = 'Decides nothing at once.';

/** A move is tried in this many guesses, and what holds in only some of them "may" happen. */
const TRIES = 16;

/** What a move does at once, as far as its mover can tell. */
export function generalReason<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  move: Move,
  names: Names,
): string {
  const seat = must(view.toMove);
  const random = createRandom(0, 'reason');
  const chance = new RandomChance(random);
  const after = (state: T['state'], played: Move): T['state'] => {
    const next = game.clone(state);
    game.apply(next, played, chance);
    return next;
  };
  const hasWon = (state: T['state'], winner: Seat): boolean => {
    const result = game.result(state);
    return result !== null && scoreOf(result, winner) === 1;
  };
  /** The rival who moves next, if one of their moves wins. */
  const threatIn = (state: T['state']): Seat | null => {
    const rival = game.toMove(state);
    if (rival === null || rival === seat) return null;
    return game.legalMoves(state).some((reply) => hasWon(after(state, reply), rival))
      ? rival
      : null;
  };

  const guesses = Array.from({ length: TRIES }, () => game.deal(view, random));
  const outcomes = guesses.map((guess) => after(guess, move));
  if (outcomes.every((state) => hasWon(state, seat))) return 'Wins the game.';
  if (outcomes.some((state) => hasWon(state, seat))) return 'May win the game at once.';
  if (outcomes.every((state) => game.result(state))) return 'Ends the game.';

  const threats = outcomes.map(threatIn);
  const rival = threats.find((threat) => threat !== null);
  if (rival !== undefined) {
    const verb = threats.includes(null) ? 'May leave' : 'Leaves';
    return `${verb} ${names.who(rival)} a winning move.`;
  }
  const guess = must(guesses[0]);
  const others = game.legalMoves(guess).map((other) => threatIn(after(guess, other)));
  const stopped = others.find((threat) => threat !== null);
  if (stopped !== undefined)
    return `Leaves ${names.who(stopped)} no winning move, as another would.`;

  const changes = counterChanges(game, view, outcomes, names);
  return changes.length > 0 ? `${capitalised(listed(changes))}.` : NO_PLAIN_REASON;
}

function counterChanges<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  outcomes: readonly T['state'][],
  names: Names,
): string[] {
  if (!isKitGame(game)) return [];
  const seat = must(view.toMove);
  const own = (seen: T['view']): Holder => seen.seats[seat] as Holder;
  const later = outcomes.map((state) => own(game.view(state, seat)));

  return Object.entries(game.kit.each).flatMap(([name, zone]) => {
    const [before, ...after] = [own(view), ...later].map((zones) => zones[name] as number);
    if (zone.kind !== 'counter' || new Set(after).size > 1 || after[0] === before) return [];
    return `takes ${names.whose(seat)} ${labelOf({ name, zone })} from ${before} to ${after[0]}`;
  });
}
