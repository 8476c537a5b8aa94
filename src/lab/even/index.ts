// "Make it even": the smallest head starts that give every side the same chances.

import { must, refuse } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { withoutHeadStart, type HeadStart } from '../../engine/head-start.ts';
import type { Rules } from '../../engine/options.ts';
import { readSeats } from '../../engine/seats.ts';
import { fullRules, trialWith } from '../experiment.ts';
import type { Schedule, StopSignal } from '../schedule.ts';
import type { Score } from '../summary.ts';
import type { SeatSettings } from '../trial.ts';
import { Bench, isInvented, type Table } from './bench.ts';
import { effectOfSteps, type StepsEffect } from './burden.ts';
import { hunchesFor, hunchOf } from './hunches.ts';
import { canBeEvened, numberLadders } from './number-ladders.ts';
import { sideScores, verdictOf, type SideScore, type Verdict } from './outcome.ts';
import { gamesIn } from './probe.ts';
import { SideProber } from './prober.ts';
import { searchSteps } from './search.ts';
import { headStartsAt, meanOver, sideOf, teamsOf, withHeadStarts, type Side } from './sides.ts';

export const USUAL_GAMES = 2000;
export const USUAL_SECONDS = 30;
/** The seconds of one core's work that fit in a second of two, with time to spare. */
const WORK_A_SECOND = 1.2;

export interface EvenQuestion
  extends Pick<Table, 'game' | 'bots'>, Partial<Omit<Table, 'game' | 'bots'>> {
  /** By seat: how much stronger its player is than its bot, in log-odds. */
  readonly edges?: readonly number[];
  /** The most that confirm the answer. */
  readonly games?: number;
  /** It plays no more than two cores should in this time, by a count of work and not by the clock. */
  readonly seconds?: number;
}

/** Plain data. The same question gives the same answer on any runner, unless it is stopped. */
export interface Evening extends Score {
  /** With their head starts, for `createMatch`. `score` is that of the first, with its team. */
  readonly seats: readonly SeatSettings[];
  readonly rules: Rules;
  /** By seat. */
  readonly headStarts: readonly (HeadStart | null)[];
  readonly sides: readonly SideScore[];
  readonly verdict: Verdict;
  /** An invention makes the head starts a burden, so the stronger sides have them. */
  readonly burden: boolean;
  /** Those that the scores rest on. They are fresh ones if it is `confirmed`. */
  readonly games: number;
  readonly confirmed: boolean;
  /** With the search's. */
  readonly played: number;
  /** False if it was stopped or hurried. */
  readonly complete: boolean;
}

export interface EvenRun extends Pick<Schedule, 'runner' | 'signal'> {
  /** Ends the search alone, which leaves time to confirm its best. `signal` must set it off too. */
  readonly hurry?: StopSignal;
  /** `share` is roughly how much is done, from 0 to 1. */
  readonly onProgress?: (games: number, share: number) => void;
}

/** Refuses whatever `evenOut` would, without playing. Any head starts are taken off the seats. */
export function tableFor(question: EvenQuestion): Table {
  const { game, botFiles, games = USUAL_GAMES, seed = 'even' } = question;
  if (!canBeEvened(game)) {
    const cause = 'it has no head starts, and no number that one seat can set for itself';
    refuse('bad-argument', `${game.name} cannot be made even: ${cause}.`);
  }
  const rules = fullRules(question, question.rules);
  const { bots, seats } = trialWith({ ...question, games, seed }, [{ label: '', rules }]);
  if (seats.length < 2) refuse('bad-seats', 'It takes two seats or more to make a game even.');
  return { game, rules, bots, botFiles, seed, seats: bareSeats(game, seats) };
}

export function bareSeats(game: Game, seats: readonly SeatSettings[]): readonly SeatSettings[] {
  return game.headStarts ? seats.map((seat) => withoutHeadStart(seat)) : seats;
}

/** When stopped, it gives the best that it has tried. */
export async function evenOut(question: EvenQuestion, run: EvenRun): Promise<Evening> {
  const table = tableFor(question);
  const { games = USUAL_GAMES, seconds = USUAL_SECONDS } = question;
  const bench = new Bench(seconds * WORK_A_SECOND, (played, share) =>
    run.onProgress?.(played, Math.min(Math.max(share, played / (2 * games)), 1)),
  );
  const schedules = {
    searching: { runner: run.runner, signal: run.hurry ?? run.signal },
    confirming: { runner: run.runner, signal: run.signal },
  };

  const skills = table.bots.map((bot, seat) => hunchOf(bot) + (question.edges?.[seat] ?? 0));
  const sides = await sidesAt(table, skills, bench, schedules.searching);
  const edges = sides.map(({ seats }) => meanOver(seats, question.edges ?? []));
  const prober = new SideProber(sides, bench, schedules);
  const equals = prober.at({ ...table, bots: table.bots.map(() => 'normal') });
  const isBurden = isInvented(table) && (await effectOfSteps(sides, equals)) === 'burden';
  const hunches = await hunchesFor(table, sides, prober, isBurden);
  const found = await searchSteps({ hunches, edges, games, isBurden }, prober.at(table));

  const headStarts = headStartsAt(sides, found.steps);
  const scores = sideScores(sides, found.probes, edges);
  const { score, interval } = must(scores[0]);
  return {
    seats: withHeadStarts(table.seats, headStarts),
    rules: table.rules,
    score,
    interval,
    headStarts,
    sides: scores,
    verdict: verdictOf(sides, found, scores, isBurden),
    burden: isBurden,
    games: gamesIn(found.probes),
    confirmed: found.isConfirmed,
    played: bench.games,
    complete: !prober.wasCutShort,
  };
}

/** Has bots find out whether head starts help at this table, as an invention may put in doubt. */
export async function effectOfHeadStarts(
  question: Pick<Table, 'game' | 'rules' | 'seats'>,
  schedule: Schedule,
): Promise<StepsEffect> {
  const table = tableFor({ ...question, bots: question.seats.map(() => 'normal') });
  const bench = new Bench(USUAL_SECONDS);
  const sides = await sidesAt(table, table.bots.map(hunchOf), bench, schedule);
  const prober = new SideProber(sides, bench, { searching: schedule, confirming: schedule });
  return effectOfSteps(sides, prober.at(table));
}

/** In a team, the weakest player is helped first. */
async function sidesAt(
  table: Table,
  skills: readonly number[],
  bench: Bench,
  schedule: Schedule,
): Promise<Side[]> {
  const { game, rules, seats } = table;
  const ladders = game.headStarts
    ? readSeats(game, seats).map((seat) => game.headStarts?.(rules, seat) ?? [])
    : await numberLadders(table, bench, schedule);
  const bySkill = (one: number, other: number): number => must(skills[one]) - must(skills[other]);
  return teamsOf(game, rules, seats).map((team) => sideOf(team.toSorted(bySkill), ladders));
}
