import { exp, log } from '../../../bots/arithmetic.ts';
import type { Chance } from '../../../engine/chance.ts';
import { scoreOf } from '../../../engine/results.ts';
import type { SkyAceRules } from '../rules/options.ts';
import { clone, fighterOf, type State } from '../rules/state.ts';
import { apply } from '../rules/turn.ts';
import { bestOf, choicesIn } from './choices.ts';

/** What adds to a side's log-odds of winning. Fitted by regression on self-play. */
interface Fit {
  readonly logLife: number;
  readonly life: number;
  readonly toPlay: number;
}

const SLOW_SPIRAL: Fit = { logLife: 2.9, life: 0.85, toPlay: 0.18 };
const QUICK_SPIRAL: Fit = { logLife: 1.3, life: 0.87, toPlay: 0.6 };
/** A wound that costs no cards matters much less. */
const FULL_HANDS: Fit = { logLife: 1.4, life: 0.35, toPlay: 0.15 };

/** A team's life is spread over several hands, so each point of it counts for less. */
const IN_TEAMS = 0.62;
/** Roughly how long it takes to wear down one point of life. */
const TURNS_A_LIFE = 2;

/** For draws that make no difference, as the forecast does not look at hands. */
const ANY_CARD: Chance = { pick: () => 0 };

/** Plays this turn out with all cards up, and judges what is left. */
export function estimate(state: State): number[] {
  const after = clone(state);
  playUntil(after, Math.max(1, state.turnNumber) + 1, ANY_CARD);
  return forecast(after);
}

/** Everybody plays as `normal` does, until that turn begins or the game ends. */
export function playUntil(state: State, turnNumber: number, chance: Chance): void {
  while (state.result === null && state.turnNumber < turnNumber) {
    apply(state, bestOf(choicesIn(state)).move, chance);
  }
}

/** Each seat's expected score, at the start of a turn or the end of the game. */
export function forecast(state: State): number[] {
  const { result, fighters, rules } = state;
  if (result) return fighters.map((_, seat) => scoreOf(result, seat));

  const standing = fighters.filter(({ life }) => life > 0);
  const lives = new Map<number, number>();
  for (const { sheet, life } of standing)
    lives.set(sheet.side, life + (lives.get(sheet.side) ?? 0));

  const fit = fitFor(rules);
  const scale = lives.size < standing.length ? IN_TEAMS : 1;
  const playing = fighterOf(state, state.turn).sheet.side;
  const oddsOf = (side: number): number => {
    const life = lives.get(side);
    if (life === undefined) return 0;
    const tempo = side === playing ? fit.toPlay : 0;
    return exp(scale * (fit.logLife * log(life) + fit.life * life + tempo));
  };

  let allOdds = 0;
  for (const side of lives.keys()) allOdds += oddsOf(side);
  const drawn = chanceOfLimit(state, [...lives.values()]);
  return fighters.map(({ sheet, life }) => {
    const share = life > 0 ? drawn / standing.length : 0;
    return share + ((1 - drawn) * oddsOf(sheet.side)) / allOdds;
  });
}

function fitFor(rules: SkyAceRules): Fit {
  if (!rules.handShrinks || rules.smallestHand > 3) return FULL_HANDS;
  return rules.damage === 'half-down' ? SLOW_SPIRAL : QUICK_SPIRAL;
}

/** Every side but the strongest must be worn down in the turns that are left. */
function chanceOfLimit({ rules, turnNumber }: State, lives: readonly number[]): number {
  const toLose = lives.reduce((sum, life) => sum + life) - Math.max(...lives);
  const needed = toLose * TURNS_A_LIFE * (rules.damage === 'half-down' ? 2 : 1);
  return exp(-(((rules.turnLimit - turnNumber + 1) / needed) ** 2));
}
