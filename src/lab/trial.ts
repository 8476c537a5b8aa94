import type { BotFiles } from '../bots/own-bot.ts';
import { must } from '../engine/errors.ts';
import type { Game, GameTypes, Move, Seat, Setup } from '../engine/game.ts';
import type { Rules } from '../engine/options.ts';
import { resolveRules } from '../engine/rules.ts';
import { BOT_LEVELS, readSeats, type BotLevel } from '../engine/seats.ts';
import type { Habit } from './habits/habit.ts';
import type { Entrant } from './study.ts';

/** A seat's name and settings, as `createMatch` takes them. */
export type SeatSettings = Readonly<Record<string, unknown>>;

/** One set of rules under test. Arms that share a seed play their games in pairs. */
export interface Arm {
  readonly label: string;
  readonly rules: Rules;
  readonly seed: string;
  /** In place of the trial's, and as many. */
  readonly seats?: readonly SeatSettings[];
  /** What makes `seats` differ from the trial's, by names such as `1.prizes`. */
  readonly seatChanges?: Rules;
  /** What their maker calls these rules. */
  readonly name?: string;
  /** A power among the rules, which in each game just one of this seat's toys has. */
  readonly lent?: { readonly id: string; readonly seat: Seat };
  /** In place of the trial's, and as many. */
  readonly bots?: readonly string[];
  /** In place of the trial's. */
  readonly subject?: string;
  /** The first bot's, wherever it sits. All play `sparingly` together. */
  readonly habit?: Habit;
  /** Each deal is played again until the bots have been all the way round. */
  readonly isMirrored?: boolean;
}

/**
 * An endless series of rounds. A round is one game under each arm, and everything about it
 * follows from the trial and the round's index.
 */
export interface Trial {
  readonly game: Game;
  readonly arms: readonly Arm[];
  readonly seats: readonly SeatSettings[];
  /** One for each seat: a level, or one of `botFiles`. They move round by one seat each round. */
  readonly bots: readonly string[];
  readonly botFiles?: BotFiles | undefined;
  /** The id of what is being ranked. */
  readonly subject?: string;
  /** What is ranked in place of the subject's starters. */
  readonly among?: readonly Entrant[];
  /** The ids of the player's own, when they are ranked among the starters. */
  readonly own?: readonly string[];
  /** It neither follows the lead nor tests skill, which cost more than the games themselves. */
  readonly isBare?: boolean;
  /** The last arm is only there to be compared with. Its games have no numbers and no rows. */
  readonly hasUnlistedArm?: boolean;
  /** It counts each kind of move: those that `usage` lists, or all that a habit may be about. */
  readonly counts?: 'usage' | 'habits';
  /** The arm that the others are paired with, as well as with the first. */
  readonly usualArm?: number;
  /** Its one arm's games are each told in a brief, and not added up. */
  readonly isBriefed?: boolean;
  /** Each bot keeps its seat, as a head start needs. */
  readonly keepsSeats?: boolean;
}

/** A trial as JSON, with its game's id. Whoever receives it finds the game and any bots' files. */
export interface PackedTrial extends Omit<Trial, 'game' | 'botFiles'> {
  readonly game: string;
}

export function packTrial(trial: Trial): PackedTrial {
  const { game, botFiles: _, ...data } = trial;
  return { ...data, game: game.id };
}

export function listedArms(trial: Pick<Trial, 'arms' | 'hasUnlistedArm'>): number {
  return trial.arms.length - (trial.hasUnlistedArm ? 1 : 0);
}

/** Games count from 1, through the arms of one round and on to the next. */
export function gameNumber(trial: Trial, round: number, arm: number): number {
  const listed = listedArms(trial);
  // An error in an unlisted game is reported under the number of its last twin.
  return round * listed + Math.min(arm + 1, listed);
}

/** The bots by seat, once they have moved round `shift` times. */
export function rotated(bots: readonly string[], shift: number): string[] {
  return bots.map((_, seat) => must(bots[(seat + shift) % bots.length]));
}

/** How many times the bots have moved round by this round. */
export function shiftIn(trial: Pick<Trial, 'keepsSeats'>, round: number): number {
  return trial.keepsSeats ? 0 : round;
}

/** The bots by seat. */
export function botsIn(trial: Pick<Trial, 'bots' | 'keepsSeats'>, round: number): string[] {
  return rotated(trial.bots, shiftIn(trial, round));
}

export function seatsOfArm(trial: Pick<Trial, 'seats'>, arm: Arm): readonly SeatSettings[] {
  return arm.seats ?? trial.seats;
}

export function setupOf(trial: Trial, arm: Arm): Setup<GameTypes> {
  const { game } = trial;
  return {
    revision: game.revision,
    rules: resolveRules(game, undefined, arm.rules),
    seats: readSeats(game, seatsOfArm(trial, arm)),
  };
}

/** Which of an arm's games to play. */
export interface Fixture {
  /** Added to the arm's seed. */
  readonly key: string;
  /** By seat: a level, or one of the trial's files. */
  readonly bots: readonly string[];
  /** The seat of the first bot, which has the arm's habit. */
  readonly first?: Seat;
  /** Whether to follow the lead, which costs more than the rest of a quick game. */
  readonly watched?: boolean;
  /** Whether `attempt` should give its `trace`. */
  readonly traced?: boolean;
  /** Sees each decision before it is made. */
  readonly onDecision?: (state: object, legal: readonly Move[]) => void;
}

export function fixtureOf(trial: Trial, arm: Arm, round: number, watched = false): Fixture {
  const { bots = trial.bots, isMirrored } = arm;
  const shift = shiftIn(trial, round);
  return {
    key: String(isMirrored ? Math.floor(round / bots.length) : round),
    bots: rotated(bots, shift),
    first: seatOfBot(0, shift, bots.length),
    watched,
  };
}

export function seatOfBot(bot: number, shift: number, seats: number): number {
  return (bot + seats - (shift % seats)) % seats;
}

/** The table that shows how much skill matters. */
export interface SkillTest {
  readonly better: BotLevel;
  readonly bots: readonly string[];
  /** Whether it needs games of its own, since the trial's bots are all alike. */
  readonly aside: boolean;
}

/** Null when there are only random bots, which have nobody below them, or a file of unknown skill. */
export function skillTestOf({ bots }: Pick<Trial, 'bots'>): SkillTest | null {
  const ranks = bots.map((bot) => BOT_LEVELS.findIndex((level) => level === bot));
  if (ranks.includes(-1)) return null;
  const best = Math.max(...ranks);
  const better = must(BOT_LEVELS[best]);
  if (bots.some((bot) => bot !== better)) return { better, bots, aside: false };
  // A bot that goes easy on purpose would say nothing about skill.
  const worse = BOT_LEVELS.slice(0, best).findLast((level) => level !== 'gentle');
  if (worse === undefined) return null;
  return { better, bots: bots.map((_, place) => (place === 0 ? better : worse)), aside: true };
}
