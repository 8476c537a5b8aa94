import { log } from '../../../bots/arithmetic.ts';
import type { Seat } from '../../../engine/game.ts';
import { scoreOf } from '../../../engine/results.ts';
import type { CarpetState } from '../rules/state.ts';
import { noteFeatures } from './features.ts';
import { FlatNetwork, type Fitted } from './network.ts';
import { NameSheet, Sheet } from './sheet.ts';

const CERTAINTY = 1e-4;

/** A chance as log-odds, which stay finite when the game is over. */
export function oddsFrom(chance: number): number {
  return log((chance + CERTAINTY) / (1 - chance + CERTAINTY));
}

/** The features' names, in order. Any battle in progress gives the same. */
export function featureNames(state: CarpetState): string[] {
  const sheet = new NameSheet();
  noteFeatures(sheet, state);
  return sheet.names;
}

/** Rates a battle in progress at a glance. */
export class Judge {
  /** The features of the position that it rated last. */
  readonly sheet = new Sheet();
  /** How many positions it has rated: the measure of a search's work. */
  ratings = 0;
  readonly #fitted: Fitted;
  #network: FlatNetwork | undefined;

  constructor(fitted: Fitted) {
    this.#fitted = fitted;
  }

  /** A seat's expected score. */
  chance(state: CarpetState, seat: Seat): number {
    this.ratings++;
    if (state.result) return scoreOf(state.result, seat);
    this.#network ??= new FlatNetwork(this.#fitted, featureNames(state));
    noteFeatures(this.sheet, state);
    const chance = this.#network.forecast(this.sheet.values);
    return seat === state.turn ? chance : 1 - chance;
  }
}
