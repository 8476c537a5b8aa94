import { BotFault } from '../bots/own-bot.ts';
import { RecordedChance, type Chance } from '../engine/chance.ts';
import { must, refuse } from '../engine/errors.ts';
import type { Game, GameTypes, Move, Result, Setup } from '../engine/game.ts';
import { copyOf } from '../engine/input.ts';
import type { Random } from '../engine/random.ts';
import { gameNamed, recordFormatOf, type GameRecord } from '../engine/record.ts';
import { LONGEST_NAME, playedByFile, readSeats } from '../engine/seats.ts';
import { capitalised, quote } from '../engine/words.ts';
import { ArmPlayer, type Played, type Scribe } from './arm-player.ts';
import type { Failure } from './tally.ts';
import { fixtureOf, type Fixture, listedArms, type Trial } from './trial.ts';

/** The habit comes first, since a phone cuts a long name short. */
function nameWith(name: string, habit: string | undefined): string {
  return habit === undefined ? name : `${capitalised(habit)} (${name})`.slice(0, LONGEST_NAME);
}

class Recorder implements Scribe {
  readonly #game: Game;
  readonly #players: readonly object[];
  /** By seat. Whoever watches the game must be told which bot has the habit. */
  readonly #habits: readonly (string | undefined)[];
  /** Each move, with the number of outcomes that came before it. */
  readonly #moves: { move: string; from: number }[] = [];
  #begun?: { setup: Setup<GameTypes>; position: object | undefined; chance: RecordedChance };

  constructor(player: ArmPlayer, { bots, first }: Fixture) {
    const { game, botFiles } = player;
    this.#game = game;
    this.#habits = bots.map((_, seat) => (seat === first ? player.habitText() : undefined));
    this.#players = bots.map((bot) => (botFiles?.has(bot) ? playedByFile(bot) : { bot }));
  }

  begin(setup: Setup<GameTypes>, position: object | undefined, random: Random): Chance {
    this.#begun = { setup, position, chance: new RecordedChance([], random) };
    return this.#begun.chance;
  }

  note(state: object, move: Move): void {
    const from = must(this.#begun).chance.outcomes.length;
    this.#moves.push({ move: this.#game.formatMove(state, move), from });
  }

  trace(result: Result): string {
    return JSON.stringify([this.#moves, this.#begun?.chance.outcomes, result]);
  }

  /** Null if set-up was never reached. */
  record(result: Result | null): GameRecord | null {
    if (!this.#begun) return null;
    const { setup, position, chance } = this.#begun;
    const moves = this.#moves.map(({ move, from }, index) => {
      const outcomes = chance.outcomes.slice(from, this.#moves[index + 1]?.from);
      return { move, ...(outcomes.length > 0 && { chance: outcomes }) };
    });
    const players = setup.seats.map((seat, index) => ({ ...seat, ...this.#players[index] }));
    const seats = readSeats(this.#game, players).map((seat, index) => ({
      ...seat,
      name: nameWith(seat.name, this.#habits[index]),
    }));
    return copyOf({
      format: recordFormatOf(this.#game, { ...setup, position }),
      ...gameNamed(this.#game),
      revision: setup.revision,
      rules: setup.rules,
      seats,
      ...(position && { position }),
      opening: chance.outcomes.slice(0, this.#moves[0]?.from),
      moves,
      result,
    });
  }
}

/** Plays a game again and writes it down. If it fails, the record ends at the last move tried. */
function recordAt(player: ArmPlayer, fixture: Fixture): GameRecord | null {
  const recorder = new Recorder(player, fixture);
  let result = null;
  try {
    result = player.play(fixture, recorder).result;
  } catch {
    // The run has reported the error, and the moves that led to it are what is wanted here.
  }
  return recorder.record(result);
}

/** A game that met an error. Its record may take a second playing, so it is made on request. */
export interface Mishap {
  readonly byBot: boolean;
  failureAt(number: number): Failure;
}

export function attempt(player: ArmPlayer, fixture: Fixture): Played | Mishap {
  // A bot's file might not play the same way twice, so its games are written down as they go.
  const isWritten = fixture.traced === true || Boolean(player.botFiles?.size);
  const recorder = isWritten ? new Recorder(player, fixture) : undefined;
  try {
    const played = player.play(fixture, recorder);
    return fixture.traced ? { ...played, trace: must(recorder).trace(played.result) } : played;
  } catch (error) {
    const byBot = error instanceof BotFault;
    const failureAt = (number: number): Failure => ({
      number,
      message: error instanceof Error ? error.message : String(error),
      record: recorder ? recorder.record(null) : recordAt(player, fixture),
      ...(byBot && { byBot }),
    });
    return { byBot, failureAt };
  }
}

/** Any game of a run, by its number from 1. Nothing was stored: the bots play it again. */
export function recordOf(trial: Trial, number: number): GameRecord {
  if (!Number.isSafeInteger(number) || number < 1) {
    refuse('bad-argument', `Games are numbered from 1, so there is no game ${quote(number)}.`);
  }
  const round = Math.floor((number - 1) / listedArms(trial));
  const arm = must(trial.arms[(number - 1) % listedArms(trial)]);
  const record = recordAt(new ArmPlayer(trial, arm), fixtureOf(trial, arm, round));
  return record ?? refuse('bad-argument', `Game ${number} could not be set up.`);
}
