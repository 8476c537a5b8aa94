import { RandomChance, type Chance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import { readMove } from '../../engine/moves.ts';
import { createRandom } from '../../engine/random.ts';
import type { Referee } from '../../engine/referee.ts';
import { scoreOf } from '../../engine/results.ts';
import { playbookOf } from '../playbooks.ts';
import type { BySeat } from './types.ts';

const RETHROWS = 60;

/** Each seat's chance of winning after the set-up and after every move, with all cards up. */
export function chancesOver(referee: Referee): BySeat[] {
  const { result, terms } = referee;
  return Array.from({ length: referee.seq + 1 }, (_, seq) =>
    result && seq === referee.seq
      ? terms.seats.map((_player, seat) => scoreOf(result, seat))
      : chancesIn(referee, referee.moment(seq).state),
  );
}

/** What the cards, dice and coins of one step gave each seat, beyond what they usually would. */
export function luckOf(referee: Referee, seq: number): BySeat {
  const { chance: outcomes, state } = referee.moment(seq);
  if (outcomes.length === 0) return referee.terms.seats.map(() => 0);

  const chance = new RandomChance(createRandom(seq, 'luck'));
  const rethrows = Array.from({ length: RETHROWS }, () =>
    chancesIn(referee, rethrown(referee, seq, chance)),
  );
  return chancesIn(referee, state).map((actual, seat) => {
    const total = rethrows.reduce((sum, chances) => sum + must(chances[seat]), 0);
    return actual - total / RETHROWS;
  });
}

function rethrown(referee: Referee, seq: number, chance: Chance): object {
  const { game, terms } = referee;
  const { played } = referee.moment(seq);
  if (!played) return game.start(terms, chance);

  const state = game.clone(referee.moment(seq - 1).state);
  game.apply(state, readMove(game, state, played.move), chance);
  return state;
}

function chancesIn({ game, terms }: Referee, state: object): BySeat {
  const result = game.result(state);
  if (!result) return playbookOf(game).estimate(game.clone(state));
  return terms.seats.map((_, seat) => scoreOf(result, seat));
}
