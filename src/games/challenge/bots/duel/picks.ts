import { must } from '../../../../engine/errors.ts';
import { cardIn } from '../moves.ts';
import type { Plan } from '../plans.ts';
import { gathered, type Choice } from './choices.ts';
import type { Duel } from './duel.ts';
import { bestMix } from './mixing.ts';

/** Mixes among whole decks, against those that the rival may pick, whoever wins the toss. */
export function pickChoices(duel: Duel, plans: readonly Plan[]): Choice[] {
  const { state, decks, foresight, suspicions } = duel;
  const finished = plans.map(({ moves }) =>
    decks.of([...state.me.deck, ...moves.map((move) => cardIn(move))], []),
  );
  const payoffs = suspicions.map(({ deck }) =>
    finished.map((mine) => (foresight.chance(mine, deck) + 1 - foresight.chance(deck, mine)) / 2),
  );
  const habit = suspicions.map(({ odds }) => odds);
  const { odds, chances } = bestMix([{ odds: 1, payoffs, habit }], duel.manner);

  // A deck can be picked in any order.
  return gathered(
    plans.flatMap(({ moves }, at) =>
      moves.map((move) => ({
        move,
        odds: move === moves[0] ? must(odds[at]) : 0,
        chance: must(chances[at]),
      })),
    ),
  );
}
