import type { BotFiles } from '../bots/own-bot.ts';
import { HomebrawlError, must, refuse } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { OptionValue, Rules } from '../engine/options.ts';
import { resolveRules } from '../engine/rules.ts';
import { readLevel, readSeats } from '../engine/seats.ts';
import { startGame } from '../engine/start.ts';
import { count, printable, quote } from '../engine/words.ts';
import { splitSettings, valueInForce, withSeatChanges } from './settings.ts';
import type { Arm, SeatSettings, Trial } from './trial.ts';
import type { Variation } from './variations.ts';

export const MOST_GAMES = 1_000_000_000;

interface Terms {
  readonly game: Game;
  /** Options left out have their defaults. */
  readonly rules?: Rules;
  /** What their maker calls those rules. */
  readonly name?: string;
  /** One for each seat: a level, or one of `botFiles`. A single bot fills the smallest table. */
  readonly bots: readonly string[];
  readonly botFiles?: BotFiles;
  readonly seats?: readonly SeatSettings[];
  /** For each set of rules. */
  readonly games: number;
  readonly seed: string;
}

export interface SimulateExperiment extends Terms {
  readonly kind: 'simulate';
}

export interface CompareExperiment extends Terms {
  readonly kind: 'compare';
  /** The baseline. Options left out have their defaults. */
  readonly against?: Rules;
  readonly againstName?: string;
  /** Seats' settings for one side alone, by names such as `1.prizes`. `seats` holds for both. */
  readonly seatChanges?: Rules;
  readonly againstSeatChanges?: Rules;
}

export interface SweepExperiment extends Terms {
  readonly kind: 'sweep';
  readonly vary: Variation;
}

/** A figure, and the value that it should have. Shares and scores run from 0 to 1. */
export interface Goal {
  /** Or a seat's score, such as `seat1`, or `even` for those of all the seats. */
  readonly figure: string;
  /** Left out for `firstMover` or a seat, it is a fair share. */
  readonly target?: number;
}

export interface TuneExperiment extends Terms {
  readonly kind: 'tune';
  readonly vary: readonly Variation[];
  readonly goals: readonly Goal[];
}

export interface RankExperiment extends Terms {
  readonly kind: 'rank';
  /** Left out, it is the game's first. */
  readonly subject?: string;
  /** Heroes or toys to rank in place of the starters, for a subject that players bring. */
  readonly among?: readonly unknown[];
  /** Adds the starters to `among`, or to the seats' own cards. */
  readonly withStarters?: boolean;
}

export interface HabitsExperiment extends Terms {
  readonly kind: 'habits';
  /** The ids of the kinds of move to try. Left out, it is all of them. */
  readonly only?: readonly string[];
}

/** Its `games` are the most for any one question, and also scale the work that it may do. */
export interface CheckupExperiment extends Terms {
  readonly kind: 'checkup';
}

/** A question for the lab. The same experiment always gives the same figures. */
export type Experiment =
  | SimulateExperiment
  | CompareExperiment
  | SweepExperiment
  | TuneExperiment
  | RankExperiment
  | HabitsExperiment
  | CheckupExperiment;

/** Every option's value, refusing any that is unknown or out of range. */
export function fullRules(terms: Pick<Terms, 'game'>, rules: Rules = {}): Rules {
  return resolveRules(terms.game, undefined, rules);
}

/** An arm's label is its rules' name, if they have one. */
export function labelled(role: string, name?: string): Pick<Arm, 'label' | 'name'> {
  const label = printable(name?.trim() ?? '');
  return label ? { label, name: label } : { label: role };
}

export function readBot(bot: string, botFiles?: BotFiles): string {
  return botFiles?.has(bot) ? bot : readLevel(bot);
}

/** One bot for each seat. */
export function botsFor(
  terms: Pick<Terms, 'game' | 'bots' | 'botFiles'>,
  seats = terms.game.seats.min,
): string[] {
  const bots = terms.bots.map((bot) => readBot(bot, terms.botFiles));
  return bots.length === 1 ? Array.from({ length: seats }, () => must(bots[0])) : bots;
}

/** Checks an experiment's terms under each set of rules, by setting a game up. */
export function trialWith(terms: Terms, arms: readonly Omit<Arm, 'seed'>[]): Trial {
  const { game } = terms;
  if (!Number.isInteger(terms.games) || terms.games < 1 || terms.games > MOST_GAMES) {
    const allowed = `a whole number from 1 to ${MOST_GAMES}`;
    refuse('bad-argument', `The number of games must be ${allowed}, not ${quote(terms.games)}.`);
  }
  const bots = botsFor(terms, terms.seats?.length);
  const seats = terms.seats ?? bots.map(() => ({}));
  if (seats.length !== bots.length) {
    const found = `${count(seats.length, 'seat')} and ${count(bots.length, 'bot')}`;
    refuse('bad-seats', `Each seat needs one bot, but there are ${found}.`);
  }
  if (readSeats(game, seats).some((seat) => seat.bot)) {
    refuse('bad-seats', 'In the lab the bots take turns in every seat, so a seat cannot name one.');
  }

  const { seed } = terms;
  const seated = arms.map(({ seatChanges = {}, ...arm }) => {
    if (Object.keys(seatChanges).length === 0) return arm;
    return { ...arm, seatChanges, seats: withSeatChanges(game, arm.seats ?? seats, seatChanges) };
  });
  for (const arm of seated) startGame(game, { rules: arm.rules, seats: arm.seats ?? seats, seed });
  return {
    game,
    bots,
    botFiles: terms.botFiles,
    seats,
    arms: seated.map((arm) => ({ ...arm, seed })),
  };
}

/** The terms' rules and seats, with some options or seats' settings changed. */
export function armWith(terms: Terms, label: string, settings: Rules): Omit<Arm, 'seed'> {
  const { rules, seatChanges } = splitSettings(settings);
  return { label, rules: fullRules(terms, { ...terms.rules, ...rules }), seatChanges };
}

/** Why no game can be set up with those changes, or null if one can. */
export function refusalOf(terms: Terms, settings: Rules): HomebrawlError | null {
  try {
    trialWith(terms, [armWith(terms, '', settings)]);
    return null;
  } catch (error) {
    if (error instanceof HomebrawlError) return error;
    throw error;
  }
}

/** The value that an option or a seat's setting has before it is varied. */
export function startingValue(terms: Terms, name: string): OptionValue | null {
  const seats = terms.seats ?? botsFor(terms).map(() => ({}));
  return valueInForce(terms.game, name, { rules: fullRules(terms, terms.rules), seats });
}
