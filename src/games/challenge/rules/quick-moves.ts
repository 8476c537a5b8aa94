import { STATS } from '../../../collection/toy.ts';
import type { Move } from '../../../engine/game.ts';
import type { KitGame } from '../../../kit/definition.ts';
import { isItem } from './cards.ts';
import type { ChallengeTypes } from './index.ts';
import { allowedDeclarations, unpicked } from './moves.ts';
import type { ChallengeState } from './state.ts';

/** Lists picks and answers as the kit does, but sooner. A test holds the two together. */
export function quickened(derived: KitGame<ChallengeTypes>): (state: ChallengeState) => Move[] {
  const pick = derived.kit.codes.named('pick').code;
  const respond = derived.kit.codes.named('respond').code;
  const switchTo = derived.kit.codes.named('switch').code;

  return (state) => {
    const { rules, catalogue, challenge, me } = state;
    if (state.turnNumber === 0) return unpicked(state).map((card) => pick(card));
    if (!challenge || state.result) return derived.legalMoves(state);

    const maySwitch = rules.itemSwitch && challenge.stat === challenge.called;
    const declarations = allowedDeclarations(state);
    const moves: Move[] = [];
    // Only a deck with a taken card can hold two copies, which give one move.
    const cards =
      state.taken.length === 0
        ? me.deck
        : me.deck.filter((card, place, deck) => deck.indexOf(card) === place);
    for (const card of cards) {
      for (const declared of declarations) moves.push(respond(card, declared));
      if (!maySwitch || !isItem(catalogue, card) || me.spent.includes(card)) continue;
      for (const stat of STATS.keys())
        if (stat !== challenge.stat) moves.push(switchTo(card, stat));
    }
    return moves;
  };
}
