// Weights that tell one thing from another: a winner from a loser, or a real hand from a guess.

import { fitLogistic, type Example } from '../../../bots/fitting/logistic.ts';
import type { Effort } from '../../../bots/training.ts';
import { RandomChance } from '../../../engine/chance.ts';
import { createRandom } from '../../../engine/random.ts';
import { bestOf, choicesIn } from '../bots/choices.ts';
import { standingOf } from '../bots/crowd.ts';
import { tellsOf } from '../bots/guess.ts';
import { isSlow } from '../bots/scale.ts';
import { deal } from '../rules/deal.ts';
import { fighterOf, toMove } from '../rules/state.ts';
import { apply } from '../rules/turn.ts';
import { viewOf } from '../rules/view.ts';
import { crowdOpening, duelOpening, playByTurns } from './games.ts';

type Features = Readonly<Record<string, number>>;

/** Neighbouring positions are much alike, so few will do. */
const SHARE = 0.15;

function contrast(right: Features, wrong: Features): Example<string> {
  const gaps = Object.entries(right).map(([name, value]) => [name, value - (wrong[name] ?? 0)]);
  return { features: Object.fromEntries(gaps) as Features, score: 1 };
}

export function fitCrowd({ games, seed }: Effort): object {
  const random = createRandom(seed, 'sampling');
  const examples: Example<string>[] = [];

  for (let game = 0; game < games; game++) {
    const state = crowdOpening(`${seed} ${game}`);
    const sides = [...new Set(state.fighters.map(({ sheet }) => sheet.side))];
    const seen: (Features | null)[][] = [];
    const result = playByTurns(state, `${seed} ${game}`, () => {
      const isCrowd = state.fighters.filter(({ life }) => life > 0).length > 2;
      if (isCrowd && random.fraction() < SHARE) {
        seen.push(sides.map((side) => standingOf(state, side)));
      }
    });

    const [winner] = result.winners;
    if (result.draw || winner === undefined) continue;
    const place = sides.indexOf(fighterOf(state, winner).sheet.side);
    for (const standings of seen) {
      const won = standings[place];
      for (const lost of standings) {
        if (won && lost && lost !== won) examples.push(contrast(won, lost));
      }
    }
  }
  return fitLogistic(examples);
}

export function fitTells({ games, seed }: Effort): object {
  const random = createRandom(seed, 'sampling');
  const chance = new RandomChance(random);
  const slow: Example<string>[] = [];
  const quick: Example<string>[] = [];

  for (let game = 0; game < games; game++) {
    const state = duelOpening(`${seed} ${game}`);
    for (let seat = toMove(state); seat !== null; seat = toMove(state)) {
      if (state.turnNumber > 1 && random.fraction() < SHARE) {
        const guess = deal(viewOf(state, seat), random);
        const example = contrast(tellsOf(state, 1 - seat), tellsOf(guess, 1 - seat));
        (isSlow(state.rules) ? slow : quick).push(example);
      }
      apply(state, bestOf(choicesIn(state)).move, chance);
    }
  }
  return { slow: fitLogistic(slow), quick: fitLogistic(quick) };
}
