// Steps that change the turn in hand, or the race for prizes.

import { tell } from '../../../../inventions/events.ts';
import { amount } from '../../../../inventions/slots.ts';
import { canAttack } from '../conditions.ts';
import { endsGame, takePrizes } from '../knock-outs.ts';
import { foreseeAttack } from '../outcomes.ts';
import { activeOf, type State } from '../state.ts';
import { inTens } from './creature-steps.ts';
import { nameIn, remarked, type Bout } from './declare.ts';

const isOwnTurn = ({ state, seat }: Bout): boolean => state.turn === seat;

function boostText(state: State, size: number): string {
  if (!canAttack(state, activeOf(state, state.turn))) return `adds ${size}, but no attack is ready`;
  const { sum, hpLeft } = foreseeAttack({ ...state, boost: state.boost + size });
  return `the attack does ${sum.total}${hpLeft === 0 ? ', knocks out' : ''}`;
}

export const TURN_STEPS = {
  boost: remarked({
    say: 'your attack does {amount} more this turn',
    slots: [amount('amount', inTens(10))],
    holders: ['trainer'],
    run: ({ state }, size) => void (state.boost += size),
    brief: ({ state }, size) => boostText(state, size),
  }),
  'extra-energy': remarked({
    say: 'you may attach another energy this turn',
    can: (scene) => isOwnTurn(scene) && scene.state.attachedEnergy && !scene.state.isEnding,
    run(scene) {
      scene.state.attachedEnergy = false;
      tell(scene, () => `${nameIn(scene)} allowed another energy.`);
    },
    brief: () => 'attach another energy',
    futile: (scene) => `Attach this turn's energy first, and then ${nameIn(scene)} allows another.`,
  }),
  'go-again': remarked({
    say: 'take another turn after this one',
    can: (scene) => isOwnTurn(scene) && !scene.state.goesAgain,
    run(scene) {
      scene.state.goesAgain = true;
      tell(scene, () => `${nameIn(scene)} gave another turn.`);
    },
    brief: () => 'go again',
  }),
  'take-prize': remarked({
    say: 'take a prize',
    run({ state, seat, chance, story }) {
      takePrizes(state, seat, 1, chance, story);
      endsGame(state);
    },
    brief: () => 'take a prize',
  }),
};
