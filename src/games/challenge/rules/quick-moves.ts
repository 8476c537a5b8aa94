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
    // Only a deck with a taken card can hold two copies, which give one move.
    if (!challenge || state.result || state.taken.length > 0) return derived.legalMoves(state);

    const maySwitch = rules.itemSwitch && challenge.stat === challenge.called;
    const declarations = allowedDeclarations(state);
    const moves: Move[] = [];
    for (const card of me.deck) {
      for (const declared of declarations) moves.push(respond(card, declared));
      if (!maySwitch || !isItem(catalogue, card) || me.spent.includes(card)) continue;
      for (const stat of STATS.keys())
        if (stat !== challenge.stat) moves.push(switchTo(card, stat));
    }
    return moves;
  };
}
