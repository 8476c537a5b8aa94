// The rules of thumb see changed numbers and abilities. Whatever else inventions do is tried out.

import { answerAll, type Trying } from '../../../bots/inventions/trial.ts';
import { tryingPlaybook } from '../../../bots/inventions/trying-playbook.ts';
import type { Playbook } from '../../../bots/playbook.ts';
import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { createRandom } from '../../../engine/random.ts';
import { mayHappen } from '../../../inventions/run.ts';
import { skyAce, type SkyAceTypes } from '../rules/index.ts';
import { verbIn } from '../rules/moves.ts';
import type { Phase, State } from '../rules/state.ts';
import { bestOf, choicesIn } from './choices.ts';
import { forecast, meanForecast } from './estimate.ts';

/** The moments that a choice in each phase may set off or avoid. */
const AT_STAKE: Readonly<Partial<Record<Phase, readonly string[]>>> = {
  lay: ['moves', 'knocks-back', 'knocked-back'],
  attack: ['holds', 'attacks', 'attacked', 'blocks', 'would-be-wounded', 'wounds', 'wounded'],
  block: ['blocks', 'would-wound', 'would-be-wounded', 'wounds', 'wounded'],
};

/** How many of the rule of thumb's best moves `hard` tries. */
const MOST_IDEAS = 5;

function bestFirst(guess: State): Move[] {
  const choices = choicesIn(guess).sort((one, other) => other.worth - one.worth);
  return choices.map(({ move }) => move);
}

/** The best move of each verb, or the least and the most that a block could do. */
function doubts(guess: State): Move[] {
  if (!AT_STAKE[guess.phase]?.some((moment) => mayHappen(guess, moment))) return [];
  if (guess.phase === 'block') {
    const blocks = choicesIn(guess).map(({ move }) => move);
    return [must(blocks[0]), must(blocks.at(-1))];
  }
  return bestFirst(guess).filter(
    (move, place, all) => all.findIndex((other) => verbIn(other) === verbIn(move)) === place,
  );
}

const TRYING: Trying<SkyAceTypes> = {
  game: skyAce,
  habit: (guess) => bestOf(choicesIn(guess)).move,
  worth: (state, seat) => must(forecast(state)[seat]),
  doubts,
  ideas: (guess) => bestFirst(guess).slice(0, MOST_IDEAS),
  turns: 1,
  guesses: 6,
  trials: 2000,
};

function playTurnOut(state: State, chance: Chance): void {
  const random = createRandom(0, 'estimate');
  const turnNumber = Math.max(1, state.turnNumber);
  answerAll(TRYING, state, chance, random);
  while (state.result === null && state.turnNumber <= turnNumber) {
    skyAce.apply(state, TRYING.habit(state, random), chance);
    answerAll(TRYING, state, chance, random);
  }
}

export function inventedPlaybook(plain: Playbook<SkyAceTypes>): Playbook<SkyAceTypes> {
  return {
    ...tryingPlaybook(plain, TRYING),
    // Cards are drawn in every turn, so no ending can be worked out.
    solve: undefined,
    estimate: (state) => meanForecast(state, playTurnOut),
  };
}
