import { exp, log } from '../../../bots/arithmetic.ts';
import { weighingBy } from '../../../bots/weighing.ts';
import { fighterOf, handSize, type State } from '../rules/state.ts';
import { staminaOf } from './life.ts';
import { isSlow } from './scale.ts';

/** The log-odds that each feature of a side brings. From `npm run fit -- sky-ace crowd`. */
const LOG_ODDS = {
  life: 0.205,
  logLife: 2.22,
  cards: 0.196,
  logCards: 2.22,
  slowCards: -0.206,
  slowLogCards: 1.46,
  heroes: -1.46,
  toPlay: 0.053,
  slowToPlay: 0.017,
};

const weigh = weighingBy({ side: LOG_ODDS });

/** What bears on a side's chances when more than two heroes stand. Null if it has none left. */
export function standingOf(
  state: State,
  side: number,
): Record<keyof typeof LOG_ODDS, number> | null {
  const { rules } = state;
  let [heroes, life, cards] = [0, 0, 0];
  for (const fighter of state.fighters) {
    if (fighter.sheet.side !== side || fighter.life === 0) continue;
    heroes++;
    life += staminaOf(state, fighter);
    cards += handSize(state, fighter);
  }
  if (heroes === 0) return null;

  const slow = Number(isSlow(rules));
  const toPlay = Number(fighterOf(state, state.turn).sheet.side === side);
  const logCards = log(cards);
  return {
    life,
    logLife: log(life),
    cards,
    logCards,
    slowCards: slow * cards,
    slowLogCards: slow * logCards,
    heroes,
    toPlay,
    slowToPlay: slow * toPlay,
  };
}

/** A side's chance of outlasting the others is its share of all their odds. */
export function oddsInCrowd(state: State, side: number): number {
  const standing = standingOf(state, side);
  return standing ? exp(weigh('side', standing)) : 0;
}
