// Under inventions, the rule of thumb plays what it knows, and the rest is found out by trying it.

import { answerAll, type Trying } from '../../../bots/inventions/trial.ts';
import { tryingPlaybook } from '../../../bots/inventions/trying-playbook.ts';
import type { Playbook } from '../../../bots/playbook.ts';
import { fixedLuck } from '../../../bots/shared-luck.ts';
import { RandomChance } from '../../../engine/chance.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { rankOf } from '../../../engine/playing-cards.ts';
import { createRandom } from '../../../engine/random.ts';
import { questionOf } from '../../../inventions/moves.ts';
import { mayHappen } from '../../../inventions/run.ts';
import { colosseum, type ColosseumTypes } from '../rules/index.ts';
import { legalMoves } from '../rules/legal.ts';
import { ATTACK, cardIn, END, targetIn, verbIn } from '../rules/moves.ts';
import { clone, creaturesOf, rivalOf, sideOf, type State } from '../rules/state.ts';
import { forecast, TRIES } from './estimate.ts';
import { cardWorth, holdingOf } from './holding.ts';
import { knownAs } from './known.ts';
import { bestByRule } from './priorities.ts';
import { weighMove } from './weights.ts';

/** At these moments, an invention may make an attack cost more than it gains. */
const BACKLASHES = ['attacks', 'would-be-hit', 'has-attacked', 'damaged', 'would-fall'];

/** Each way to play an invented Trainer, with the card of its rank that would be missed least. */
function inventedPlays(state: State, legal: readonly Move[]): Move[] {
  const { rules, turn } = state;
  const own = sideOf(state, turn);
  const plays = legal.filter((move) => verbIn(move) === 'play' && !knownAs(own, cardIn(move)));
  if (plays.length < 2) return plays;

  const holding = holdingOf(rules, own, creaturesOf(sideOf(state, rivalOf(turn))));
  const loss = (move: Move): number => cardWorth(weighMove, 'keep', holding, cardIn(move));
  const isLike = (move: Move, other: Move): boolean =>
    rankOf(cardIn(move)) === rankOf(cardIn(other)) && targetIn(move) === targetIn(other);
  return plays
    .sort((one, other) => loss(one) - loss(other))
    .filter((move, place) => plays.findIndex((other) => isLike(move, other)) === place);
}

function doubts(state: State): Move[] {
  if (state.phase !== 'main') return [];
  const legal = legalMoves(state);
  const plays = inventedPlays(state, legal);
  const mayBackfire = BACKLASHES.some((moment) => mayHappen(state, moment));
  return mayBackfire && bestByRule(state, legal) === ATTACK ? [...plays, END] : plays;
}

/** The forecast needs both active creatures in their places, so any question is answered first. */
function worth(from: State, seat: Seat): number {
  let state = from;
  if (state.phase !== 'main' && !state.result) {
    state = clone(from);
    const random = createRandom(0, 'worth');
    const chance = new RandomChance(random);
    while (!state.result && (state.phase !== 'main' || questionOf(state))) {
      const move = questionOf(state) ? random.pick(colosseum.legalMoves(state)) : bestByRule(state);
      colosseum.apply(state, move, chance);
    }
  }
  return seat === 0 ? forecast(state) : 1 - forecast(state);
}

const trying: Trying<ColosseumTypes> = {
  game: colosseum,
  habit: (guess) => bestByRule(guess),
  worth,
  doubts,
  turns: 1,
  guesses: 4,
  trials: 1500,
};

/** As without inventions, the turn is played out first. */
function estimate(from: State): number[] {
  const random = createRandom(0, 'estimate');
  let total = 0;
  for (const chance of fixedLuck(TRIES)) {
    const state = clone(from);
    answerAll(trying, state, chance, random);
    while (!state.result && state.turnNumber === from.turnNumber) {
      colosseum.apply(state, bestByRule(state), chance);
      answerAll(trying, state, chance, random);
    }
    total += worth(state, 0);
  }
  return [total / TRIES, 1 - total / TRIES];
}

export function inventedPlaybook(plain: Playbook<ColosseumTypes>): Playbook<ColosseumTypes> {
  return { ...tryingPlaybook(plain, trying), estimate, solve: () => null };
}
