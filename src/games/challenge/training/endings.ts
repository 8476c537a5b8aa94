import { must } from '../../../engine/errors.ts';
import { createRandom } from '../../../engine/random.ts';
import { samplePositions } from '../../../bots/fitting/positions.ts';
import type { Effort } from '../../../bots/training.ts';
import { sum } from '../bots/ballot.ts';
import { mixOf } from '../bots/hard.ts';
import playbook from '../bots/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import { bestResponse, gameValue, type Policy } from './best-response.ts';
import { tableForTwo } from './tables.ts';

const CARDS = 3;
/** A value further than this from 0 and 1 means that neither seat can force a win. */
const CERTAIN = 1e-6;

/** The very odds that `hard` draws its lots by. */
export const hardPolicy: Policy = (view) =>
  must(mixOf(view, { budget: playbook.budget, random: createRandom(0, 'endings') }));

/** Turns that begin with three cards a side in games between `normal` bots, with every card shown. */
export function endingsOf(effort: Effort): ChallengeState[] {
  const isEnding = (state: ChallengeState): boolean =>
    state.turnNumber > 0 &&
    !state.challenge &&
    state.ties === 0 &&
    state.seats.every(({ deck }) => deck.length === CARDS);
  const endings = samplePositions(playbook, {
    ...effort,
    share: 1,
    table: tableForTwo,
    note: (state) => (isEnding(state) ? [state.clone()] : []),
  }).flatMap(({ note }) => note);

  for (const seat of endings.flatMap(({ seats }) => seats)) seat.shown = [...seat.deck];
  return endings;
}

/** What a best response to a policy gains over the game's value, from each seat. */
export function gainsIn(
  ending: ChallengeState,
  policy: Policy,
): { value: number; gains: number[] } {
  const value = gameValue(ending, 0);
  const gains = [value, 1 - value].map((due, seat) => bestResponse(ending, seat, policy) - due);
  return { value, gains };
}

export function checkEndings(effort: Effort): string[] {
  const results = endingsOf(effort).map((ending) => gainsIn(ending, hardPolicy));
  const open = results.filter(({ value }) => value > CERTAIN && value < 1 - CERTAIN);
  return [
    `A best response to hard, with ${CARDS} known cards a side, from each seat:`,
    lineFor(results, 'endings'),
    lineFor(open, 'where neither can force a win'),
  ];
}

function lineFor(results: readonly { gains: number[] }[], what: string): string {
  const points = results.flatMap(({ gains }) => gains.map((gain) => 100 * gain));
  if (points.length === 0) return `0 ${what}`;
  const [mean, most] = [sum(points) / points.length, Math.max(...points)];
  return `${results.length} ${what}: gains ${mean.toFixed(2)} points on average, ${most.toFixed(2)} at most`;
}
