import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { cardName, cardOf, codeOf } from '../../../engine/playing-cards.ts';
import { NONE } from '../../../kit/move-codec.ts';
import { trainerUnder } from './inventions/words.ts';
import { cardIn, targetIn, verbIn } from './moves.ts';
import { rivalOf } from './state.ts';
import type { ColosseumView } from './types.ts';

export function moveInWords(view: ColosseumView, move: Move, names: Names): string {
  const mover = must(view.toMove);
  const theirs = names.whose(rivalOf(mover));
  const card = (): string => `the ${cardName(cardIn(move))}`;
  const creature = (): string => {
    const { active, bench } = must(view.seats[mover]);
    const isOwn = [active, ...bench].some((own) => own?.top === codeOf(targetIn(move)));
    return `${isOwn ? 'the' : theirs} ${cardName(targetIn(move))}`;
  };

  switch (verbIn(move)) {
    case 'active':
      return `Send ${card()} in first`;
    case 'bench':
      return `Put ${card()} on the bench`;
    case 'ready':
      return 'Finish setting up';
    case 'energy':
      return `Give ${card()} to ${creature()} as energy`;
    case 'evolve':
      return `Evolve ${creature()} into ${card()}`;
    case 'play': {
      const aim = targetIn(move) === NONE ? '' : ` on ${creature()}`;
      return `Play ${card()} as ${trainerUnder(view.rules, mover, cardIn(move)).name}${aim}`;
    }
    case 'retreat':
      return `Retreat, and send in ${creature()}`;
    case 'attack':
      return `Attack ${theirs} ${activeName(view, rivalOf(mover))}`;
    case 'end':
      return 'End the turn';
    case 'take':
      return `Throw ${card()} out of ${theirs} hand`;
    case 'pummel':
      return `Pummel ${creature()}`;
    case 'promote':
      return `Send in ${creature()}`;
    case 'discard':
      return `Discard ${card()}`;
  }
}

function activeName(view: ColosseumView, seat: Seat): string {
  return cardName(cardOf(must(view.seats[seat]?.active).top));
}
