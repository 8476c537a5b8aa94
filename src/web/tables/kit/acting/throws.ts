// Real dice: whether a game throws any, and what a person is told before each.
import type { Chance, Outcome } from '../../../../engine/chance.ts';
import { moveWording } from '../../../../engine/moves.ts';
import { sentence, type Names } from '../../../../engine/names.ts';
import { createRandom } from '../../../../engine/random.ts';
import { count, listed } from '../../../../engine/words.ts';
import type { KitView } from '../../../../kit/view.ts';
import type { ThrowWords } from '../../table.ts';
import type { TableGame } from '../game.ts';
import { rehearse } from './rehearsal.ts';

const TRIAL_MOVES = 300;

/** A die that lies in no zone is not declared, so a game is played at random to look for one. */
export function throwsOpenDice(game: TableGame): boolean {
  const zones = Object.values({ ...game.kit.zones, ...game.kit.each });
  if (zones.some(({ kind, seenBy }) => kind === 'dice' && seenBy === 'everybody')) return true;

  const random = createRandom(0, 'trial');
  let hasThrown = false;
  const chance: Chance = {
    pick(bag, _name, _seenBy, thrown) {
      hasThrown ||= thrown !== undefined;
      return random.below(bag.length);
    },
  };
  const options = Object.entries(game.options);
  const rules = Object.fromEntries(options.map(([name, option]) => [name, option.default]));
  const seats = Array.from({ length: game.seats.min }, () => ({}));
  try {
    const state = game.start({ revision: game.revision, rules, seats }, chance);
    for (let moves = 0; moves < TRIAL_MOVES && !hasThrown && !game.result(state); moves++) {
      game.apply(state, random.pick(game.legalMoves(state)), chance);
    }
  } catch {
    // A mistake in the rules is reported when real play meets it.
  }
  return hasThrown;
}

/** One move may roll for its mover, and then for the seat whose turn it begins. */
export function describeThrow(
  game: TableGame,
  view: KitView,
  move: string,
  earlier: readonly Outcome[],
  names: Names,
): ThrowWords {
  let what = sentence(moveWording(game, view, names)(move));
  let first = 0;
  for (const event of rehearse(game, view, move, { dice: earlier })?.events ?? []) {
    if (event.type === 'turn') what = sentence(`${names.whose(event.seat)} turn begins`);
    if (event.type !== 'rolled' || !isInTheOpen(game, event.zone)) continue;
    const thrown = earlier.slice(first).map(String);
    first += event.count;
    if (earlier.length >= first) continue;
    if (thrown.length === 0) {
      return {
        what,
        needs: `Roll ${count(event.count, 'die', 'dice')}${event.count > 1 ? ', and give them one by one' : ''}`,
      };
    }
    return {
      what,
      needs: `This is die ${thrown.length + 1} of ${event.count}, after ${listed(thrown)}`,
    };
  }
  return { what, needs: 'It takes a die' };
}

function isInTheOpen({ kit }: TableGame, path: string | null): boolean {
  const name = path?.split('.').at(-1);
  return name === undefined || (kit.zones[name] ?? kit.each[name])?.seenBy === 'everybody';
}
