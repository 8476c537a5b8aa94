// Finds out what hits would do to a figure, by landing them in a copy of the game.

import type { Chance } from '../../../engine/chance.ts';
import { Story } from '../../../engine/story.ts';
import { happen, mayHappen } from '../../../inventions/run.ts';
import { NO_LUCK } from '../../../inventions/scene.ts';
import type { CarpetEvent } from './events.ts';
import { landAttack, type Blow } from './hits.ts';
import { clone, figureAt, isFighting, type CarpetState, type Figure } from './state.ts';

/** With NO_LUCK, each coin and die gives one of its ends, and with this the other. */
const OTHER_LUCK: Chance = { pick: (bag) => bag.length - 1 };
/** From the mildest. */
const BLOWS: readonly Blow[] = ['warded', 'restored', 'felled', 'removed'];

export interface Forecast {
  readonly outcome: Blow;
  /** The item that it would lay down last to save the target, if any would. */
  readonly spends: string | null;
  /** False if a coin or a die could make it milder. */
  readonly isSure: boolean;
}

function tryAttack(
  from: CarpetState,
  attacker: Figure,
  enemy: Figure,
  hits: number,
  chance: Chance,
): Omit<Forecast, 'isSure'> {
  const state = clone(from);
  const [by, target] = [figureAt(state, attacker.piece), figureAt(state, enemy.piece)];
  const story = new Story<CarpetEvent>();
  const blow = landAttack({ state, chance, story, by }, by, target, hits) ?? 'warded';
  const last = story.inFull().findLast(({ type }) => type === blow || type === 'spared');
  return {
    outcome: isFighting(target) ? blow : 'removed',
    spends: last && 'item' in last ? last.item : null,
  };
}

/** What a roll of so many hits would do. */
export function forecast(
  state: CarpetState,
  attacker: Figure,
  target: Figure,
  hits: number,
): Forecast {
  const one = tryAttack(state, attacker, target, hits, NO_LUCK);
  if (state.invented.compiled.isPlain) return { ...one, isSure: true };
  const other = tryAttack(state, attacker, target, hits, OTHER_LUCK);
  const worst = BLOWS.indexOf(other.outcome) > BLOWS.indexOf(one.outcome) ? other : one;
  return { ...worst, isSure: one.outcome === other.outcome };
}

/** Whether an invention would roll a missed attack again. */
export function rollsAgain(from: CarpetState, attacker: Figure, target: Figure): boolean {
  if (!mayHappen(from, 'misses')) return false;
  const story = new Story<CarpetEvent>();
  happen(clone(from), 'misses', attacker.piece, NO_LUCK, story, target.piece);
  return story.inFull().some(({ type }) => type === 'attack');
}
