import { exp, log } from '../../../bots/arithmetic.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { scoreOf } from '../../../engine/results.ts';
import { areRivals, isInBattle, nextRival, seatAfter } from '../rules/sides.ts';
import type { CarpetState } from '../rules/state.ts';
import { freshActions } from '../rules/turn.ts';
import { noteFeatures } from './features.ts';
import { FlatNetwork, type Fitted } from './network.ts';
import { NameSheet, Sheet } from './sheet.ts';
import { rivalTeams } from './teams.ts';

const CERTAINTY = 1e-4;
/** The share of a lead over one rival, in log-odds, that counts while other rivals are left. */
const LEAD_IN_A_CROWD = 0.8;

/** A chance as log-odds, which stay finite when the game is over. */
export function oddsFrom(chance: number): number {
  return log((chance + CERTAINTY) / (1 - chance + CERTAINTY));
}

/** The features' names, in order. Any battle in progress gives the same. */
export function featureNames(state: CarpetState): string[] {
  const sheet = new NameSheet();
  noteFeatures(sheet, state, nextRival(state, state.turn));
  return sheet.names;
}

/** Rates a battle in progress at a glance. */
export class Judge {
  /** The features of the position that it rated last. */
  readonly sheet = new Sheet();
  /** How many pairs of teams it has rated: the measure of a search's work. */
  ratings = 0;
  readonly #fitted: Fitted;
  #network: FlatNetwork | undefined;

  constructor(fitted: Fitted) {
    this.#fitted = fitted;
  }

  /** A seat's expected score. */
  chance(state: CarpetState, seat: Seat): number {
    return this.chances(state)[seat] as number;
  }

  /** By seat. Team-mates have the same, since each of them scores a whole win. */
  chances(state: CarpetState): number[] {
    const { result, teams, turn } = state;
    if (result) {
      this.ratings++;
      return teams.map((_, seat) => scoreOf(result, seat));
    }
    if (teams.length > 2) return this.#chancesInCrowd(state);
    const chance = this.#against(state, 1 - turn);
    return turn === 0 ? [chance, 1 - chance] : [1 - chance, chance];
  }

  /** Each rival team is measured against the mover's, and the teams share the win by those odds. */
  #chancesInCrowd(state: CarpetState): number[] {
    if (!isInBattle(state, state.turn)) {
      const turn = seatAfter(state, state.turn);
      return this.chances({ ...state, turn, actions: freshActions(state, turn), drive: null });
    }
    const rivals = rivalTeams(state, state.turn);
    const say = rivals.length > 1 ? LEAD_IN_A_CROWD : 1;
    const odds = [1, ...rivals.map((rival) => exp(-say * oddsFrom(this.#against(state, rival))))];
    const total = odds.reduce((sum, share) => sum + share);
    return state.teams.map((_, seat) => {
      const team = [state.turn, ...rivals].findIndex((other) => !areRivals(state, seat, other));
      return team < 0 ? 0 : must(odds[team]) / total;
    });
  }

  /** The chance that the mover's team would have against one rival's alone. */
  #against(state: CarpetState, rival: Seat): number {
    this.ratings++;
    this.#network ??= new FlatNetwork(this.#fitted, featureNames(state));
    noteFeatures(this.sheet, state, rival);
    return this.#network.forecast(this.sheet.values);
  }
}
