import type { RatedMove, Thinking } from '../../../bots/playbook.ts';
import { ratingsOf, winnerOf, type Race, type Runner } from '../../../bots/race.ts';
import { SharedLuck } from '../../../bots/shared-luck.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { deal } from '../rules/deal.ts';
import { clone, type State } from '../rules/state.ts';
import { apply } from '../rules/turn.ts';
import type { SkyAceView } from '../rules/view.ts';
import { choicesIn } from './choices.ts';
import { forecast, playUntil } from './estimate.ts';
import { likelyDealerFor } from './guess.ts';

const MOST_MOVES = 8;
/** Every hero has a turn, unless there is a crowd. */
const MOST_TURNS = 5;
/** The expected score that a point of the rule of thumb's worth stands for, and how far that is out. */
const SCORE_A_POINT = 0.08;
const DOUBT = 0.02;
const SCATTER = 0.05;

export function rate(view: SkyAceView, thinking: Thinking): RatedMove[] {
  return ratingsOf(raceFor(view, thinking), thinking.include);
}

export function bestBySearch(view: SkyAceView, thinking: Thinking): Move {
  return winnerOf(raceFor(view, thinking));
}

/** Each promising move is played on for a round by rule of thumb. A unit of budget is one such turn. */
function raceFor(view: SkyAceView, { budget, random, include }: Thinking): Race<Runner> {
  const guessOf = likelyDealerFor(view);
  const seat = must(view.seat);
  const standing = view.seats.filter(({ life }) => life > 0).length;
  const turns = Math.min(standing, MOST_TURNS);
  const stop = Math.max(1, view.turnNumber) + turns;

  return {
    runners: shortlist(deal(view, random), include),
    // A crowded turn takes longer to judge.
    playouts: Math.ceil((budget * 2) / (turns * standing)),
    doubt: DOUBT,
    scatter: SCATTER,
    heat() {
      const guess = guessOf(random);
      const luck = new SharedLuck(random);
      return ({ move }) => {
        const state = clone(guess);
        const chance = luck.chance();
        apply(state, move, chance);
        playUntil(state, stop, chance);
        return must(forecast(state)[seat]);
      };
    },
  };
}

function shortlist(guess: State, include: Move | undefined): Runner[] {
  const choices = choicesIn(guess).sort((one, other) => other.worth - one.worth);
  const best = must(choices[0]).worth;
  const runners = choices
    .slice(0, MOST_MOVES)
    .map(({ move, worth }) => ({ move, hunch: Math.max(-1, (worth - best) * SCORE_A_POINT) }));
  if (include === undefined || runners.some(({ move }) => move === include)) return runners;
  return [...runners, { move: include, hunch: must(runners.at(-1)).hunch }];
}
