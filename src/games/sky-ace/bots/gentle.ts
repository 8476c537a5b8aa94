import type { Offer } from '../../../bots/playbook.ts';
import { RandomChance } from '../../../engine/chance.ts';
import type { Move } from '../../../engine/game.ts';
import { skyAce } from '../rules/index.ts';
import { legalMoves } from '../rules/legal.ts';
import { HOLD, listIn } from '../rules/moves.ts';
import type { State } from '../rules/state.ts';

/** It lets blows land, which nobody can tell from having no block, but it keeps on attacking. */
export function mildMoves(guess: State, { keenest, ideas, random }: Offer): readonly Move[] {
  if (guess.phase === 'block' || guess.phase === 'discard') return legalMoves(guess);
  if (guess.phase !== 'lay') return ideas;

  const cardsToStrikeWith = (move: Move): number => {
    const next = skyAce.clone(guess);
    skyAce.apply(next, move, new RandomChance(random));
    const attacks = next.phase === 'attack' ? legalMoves(next).filter((one) => one !== HOLD) : [];
    return Math.max(-1, ...attacks.map((attack) => listIn(attack).length));
  };
  const keenestCards = cardsToStrikeWith(keenest);
  return ideas.filter((move) => cardsToStrikeWith(move) >= Math.min(keenestCards, 2));
}
