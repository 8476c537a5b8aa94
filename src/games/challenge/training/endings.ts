import { poolOf } from '../../../collection/pool.ts';
import { STARTER_CHARACTERS, STARTER_ITEMS } from '../../../collection/starter.ts';
import { must } from '../../../engine/errors.ts';
import { createRandom } from '../../../engine/random.ts';
import { samplePositions } from '../../../bots/fitting/positions.ts';
import { openingOf } from '../../../bots/fitting/tables.ts';
import type { Effort } from '../../../bots/training.ts';
import { sum } from '../bots/ballot.ts';
import { mixOf } from '../bots/hard.ts';
import playbook from '../bots/index.ts';
import { challenge } from '../rules/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import { bestResponse, gameValue, type Policy } from './best-response.ts';
import { tableForTwo } from './tables.ts';

const CARDS = 3;
/** Few deals need a mix, so many are looked at, under a tie limit that makes them quick to solve. */
const DEALS_A_GAME = 3;
const DEALT = { decks: 'random', deckSize: CARDS, tieLimit: 2 };

/** The very odds that `hard` draws its lots by. */
export const hardPolicy: Policy = (view) =>
  must(mixOf(view, { budget: playbook.budget, random: createRandom(0, 'endings') }));

/** What a best response to a policy gains over the game's value, from each seat. */
export function gainsIn(ending: ChallengeState, policy: Policy): number[] {
  const value = gameValue(ending, 0);
  return [value, 1 - value].map((due, seat) => bestResponse(ending, seat, policy) - due);
}

export function checkEndings(effort: Effort): string[] {
  return [
    `What a best response gains from hard, in either seat, with ${CARDS} known cards a side:`,
    lineFor(playedEndings(effort), 'from games between normal bots'),
    lineFor(dealtEndings(effort).filter(needsMixing), 'dealt so that only a mix is safe'),
  ];
}

function playedEndings(effort: Effort): ChallengeState[] {
  const isEnding = (state: ChallengeState): boolean =>
    state.turnNumber > 0 &&
    !state.challenge &&
    state.ties === 0 &&
    state.seats.every(({ deck }) => deck.length === CARDS);
  return samplePositions(playbook, {
    ...effort,
    share: 1,
    table: tableForTwo,
    note: (state) => (isEnding(state) ? [allShown(state.clone())] : []),
  }).flatMap(({ note }) => note);
}

/** Most decks get an item, since a switch is what makes a bluff pay. */
function dealtEndings({ games, seed }: Effort): ChallengeState[] {
  const random = createRandom(seed, 'endings');
  return Array.from({ length: games * DEALS_A_GAME }, (_, deal) => {
    const seats = [0, 1].map(() => {
      const characters = random.shuffle([...STARTER_CHARACTERS]).slice(0, CARDS);
      return { pool: poolOf([...characters, random.pick(STARTER_ITEMS)]) };
    });
    return allShown(openingOf(challenge, { seats, rules: DEALT }, `${seed} ${deal}`));
  });
}

function allShown(state: ChallengeState): ChallengeState {
  for (const seat of state.seats) seat.shown = [...seat.deck];
  return state;
}

/** Play without a mix can only win, draw or lose. */
function needsMixing(ending: ChallengeState): boolean {
  const halves = 2 * gameValue(ending, 0);
  return Math.abs(halves - Math.round(halves)) > 1e-6;
}

function lineFor(endings: readonly ChallengeState[], source: string): string {
  if (endings.length === 0) return `none ${source}`;
  const points = endings.flatMap((ending) => gainsIn(ending, hardPolicy)).map((gain) => 100 * gain);
  const mean = (sum(points) / points.length).toFixed(2);
  const most = Math.max(...points).toFixed(2);
  return `${endings.length} ${source}: ${mean} points on average, and ${most} at most`;
}
