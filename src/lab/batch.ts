import type { BotFiles } from '../bots/own-bot.ts';
import { must } from '../engine/errors.ts';
import type { Game, Seat } from '../engine/game.ts';
import type { Followed } from './calibration.ts';
import { Briefer, type Brief } from './checkup/brief.ts';
import { measuresOf, NOTHING, scoreReading, type Measure, type Observed } from './measures.ts';
import { addUses } from './moves/counter.ts';
import { attempt, type Mishap } from './replay.ts';
import { csvRow } from './rows.ts';
import type { Entrant } from './study.ts';
import { addReading, pairWithUsual, type Reading } from './sums.ts';
import { ArmPlayer, type Played } from './arm-player.ts';
import { addLength, considerNotable, emptyTally, FAILURES_KEPT, sumsOfEntrant } from './tally.ts';
import type { Failure, Tally } from './tally.ts';
import { fixtureOf, gameNumber, listedArms, rotated, skillTestOf } from './trial.ts';
import type { Fixture, PackedTrial, SkillTest, Trial } from './trial.ts';
import { addUsage } from './usage.ts';

/** Some rounds of a trial: JSON, so that it can go to a thread or to another machine. */
export interface Batch {
  readonly trial: PackedTrial;
  /** From this round, up to but not including `to`. */
  readonly from: number;
  readonly to: number;
  readonly csv: boolean;
}

export interface WatchedGame extends Followed {
  readonly arm: number;
  /** Where its drama cells begin in the batch's rows, if there are rows. */
  readonly cellsAt: number | null;
}

export interface BatchResult {
  readonly tally: Tally;
  /** In order, for a `DramaCounter`. */
  readonly watched: readonly WatchedGame[];
  /** A line a game, if it was asked for. */
  readonly csv: string;
  /** In order, if the trial is briefed. */
  readonly briefs?: readonly Brief[];
  /** The mistake of a bot's file, which ended the batch early. */
  readonly botFailure?: Failure | undefined;
  /** Only to size later batches. */
  readonly milliseconds: number;
}

/** The lead is followed in all of the first rounds, and then in a sample. */
const ALL_WATCHED = 2000;
/** A prime, so that the sample meets every seating. */
const WATCHED_EVERY = 31;
/** One round in this many has a game between a better bot and a worse beside it. */
const SKILL_EVERY = 4;

/** What every worker does, in a thread, in a browser or at the end of a queue. */
export function runBatch(game: Game, batch: Batch, botFiles?: BotFiles): BatchResult {
  const started = Date.now();
  const trial = { ...batch.trial, game, botFiles };
  if (trial.isBriefed) return { ...briefsOf(trial, batch), milliseconds: Date.now() - started };
  const counter = new Counter(trial);
  const watched: WatchedGame[] = [];
  let csv = '';
  for (let round = batch.from; round < batch.to && !counter.botFailure; round++) {
    counter.playRound(round).forEach((observed, arm) => {
      const { looks, result } = observed.played;
      const line = batch.csv && arm < listedArms(trial) ? csvRow(trial, arm, observed) : null;
      if (looks) watched.push({ arm, looks, result, cellsAt: line && csv.length + line.cellsAt });
      if (line) csv += line.row;
    });
  }
  const { tally, botFailure } = counter;
  return { tally, botFailure, watched, csv, milliseconds: Date.now() - started };
}

function briefsOf(trial: Trial, { from, to }: Batch): Omit<BatchResult, 'milliseconds'> {
  const briefer = new Briefer(trial);
  const tally = emptyTally(trial);
  const briefs: Brief[] = [];
  let botFailure: Failure | undefined;
  for (let round = from; round < to && !botFailure; round++) {
    const outcome = briefer.play(round);
    if ('failureAt' in outcome) botFailure = noteMishap(tally, outcome, round + 1);
    else briefs.push(outcome);
  }
  return { tally, botFailure, briefs, watched: [], csv: '' };
}

/** Gives the failure if it was a bot's file's, which ends the run. */
function noteMishap(tally: Tally, mishap: Mishap, number: number): Failure | undefined {
  if (mishap.byBot) return mishap.failureAt(number);
  if (tally.failed++ < FAILURES_KEPT) tally.failures.push(mishap.failureAt(number));
  return undefined;
}

class Counter {
  readonly tally: Tally;
  botFailure: Failure | undefined;
  readonly #trial: Trial;
  readonly #players: readonly ArmPlayer[];
  readonly #measures: readonly Measure[];
  readonly #isBare: boolean;
  readonly #skillTest: SkillTest | null;

  constructor(trial: Trial) {
    this.tally = emptyTally(trial);
    this.#trial = trial;
    this.#players = trial.arms.map((arm) => new ArmPlayer(trial, arm));
    this.#measures = measuresOf(trial);
    this.#isBare = trial.isBare === true || trial.subject !== undefined;
    this.#skillTest = this.#isBare ? null : skillTestOf(trial);
  }

  /** Counts the whole round or, after an error, none of it, so that the rest stay in pairs. */
  playRound(round: number): Observed[] {
    const games: Observed[] = [];
    for (let arm = 0; arm < this.#players.length; arm++) {
      const game = this.#unchanged(games[0], arm) ?? this.#observe(round, arm);
      if (!game) return [];
      games.push(game);
    }
    this.#count(games);
    return games;
  }

  /** The plain game serves for a habit that it gave no chance to show. */
  #unchanged(plain: Observed | undefined, arm: number): Observed | undefined {
    const habit = this.#trial.arms[arm]?.habit;
    if (!habit || !plain) return undefined;
    const { kinds } = must(this.#players[0]?.sorter);
    const { choices, chosen } = must(
      plain.played.uses[kinds.findIndex(({ id }) => id === habit.kind)],
    );
    return chosen === (habit.way === 'always' ? choices : 0) ? plain : undefined;
  }

  #observe(round: number, arm: number): Observed | null {
    const sampled = round < ALL_WATCHED || round % WATCHED_EVERY === 0;
    const watched = sampled && !this.#isBare;
    const fixture = fixtureOf(this.#trial, must(this.#trial.arms[arm]), round, watched);
    const traced = this.#players.length > 1 && !this.#isBare;
    const played = this.#attempt(round, arm, { ...fixture, traced });
    const skill = played && this.#readSkill(round, arm, played, fixture.bots);
    return played && skill && { played, round, skill };
  }

  #readSkill(
    round: number,
    arm: number,
    played: Played,
    seated: readonly string[],
  ): Reading | null {
    const test = this.#skillTest;
    if (!test || (test.aside && round % SKILL_EVERY !== 0)) return NOTHING;
    const bots = test.aside ? rotated(test.bots, round / SKILL_EVERY) : seated;
    const game = test.aside ? this.#attempt(round, arm, { key: `${round} skill`, bots }) : played;
    const better = bots.flatMap((bot, seat) => (bot === test.better ? seat : []));
    return game && scoreReading(game.result, better);
  }

  #attempt(round: number, arm: number, fixture: Fixture): Played | null {
    const outcome = attempt(must(this.#players[arm]), fixture);
    if (!('failureAt' in outcome)) return outcome;

    this.botFailure = noteMishap(this.tally, outcome, gameNumber(this.#trial, round, arm));
    return null;
  }

  #count(games: readonly Observed[]): void {
    const { tally } = this;
    const first = must(games[0]);
    const { usualArm } = this.#trial;
    const usual = usualArm === undefined ? undefined : must(games[usualArm]);
    tally.rounds++;
    games.forEach((game, index) => {
      const arm = must(tally.arms[index]);
      this.#measures.forEach((measure, place) => {
        const twin = index > 0 ? measure.read(first) : undefined;
        const [sums, reading] = [must(arm.sums[place]), measure.read(game)];
        addReading(sums, reading, twin);
        if (usual) pairWithUsual(sums, reading, measure.read(usual));
      });
      const { trace } = game.played;
      if (trace !== undefined && trace === (usual ?? first).played.trace) arm.identical++;
      const { turns, heard, uses } = game.played;
      for (const [id, isUsed] of heard) addUsage(arm.usages, { id, offered: 1, used: +isUsed });
      addUses(arm.uses, uses);
      addLength(arm, turns, 1);
      if (index >= listedArms(this.#trial)) return;
      considerNotable(arm, { number: gameNumber(this.#trial, game.round, index), turns });
    });
    if (this.#trial.subject !== undefined) this.#countHoldings(first.played);
  }

  #countHoldings({ holdings, result }: Played): void {
    const holders = new Map<string, { entrant: Entrant; seats: Set<Seat> }>();
    holdings.forEach((held, seat) => {
      for (const entrant of held) {
        const seats = holders.get(entrant.id)?.seats ?? new Set();
        holders.set(entrant.id, { entrant, seats: seats.add(seat) });
      }
    });
    for (const { entrant, seats } of holders.values()) {
      // What everybody holds cannot have decided the game.
      if (seats.size === holdings.length) continue;
      addReading(sumsOfEntrant(this.tally, entrant), scoreReading(result, [...seats]));
    }
  }
}
