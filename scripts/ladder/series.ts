import { openingOf, type Table } from '../../src/bots/fitting/tables.ts';
import { RandomChance } from '../../src/engine/chance.ts';
import { must } from '../../src/engine/errors.ts';
import type { Game, Result, Seat } from '../../src/engine/game.ts';
import { readMove } from '../../src/engine/moves.ts';
import { createRandom } from '../../src/engine/random.ts';
import { scoreOf } from '../../src/engine/results.ts';
import { noticing, type Notice } from '../../src/inventions/notice.ts';
import { cpuSeconds } from './figures.ts';
import type { Player } from './players.ts';
import { LuckMeter } from './rerolls.ts';

export interface Series extends Pick<Table, 'preset' | 'rules'> {
  /** Seat settings for everybody but the line-up's first player. */
  readonly headStart?: object;
  readonly games: number;
  readonly seed: string;
  /** With this, each throw's luck is measured against so many rerolls. */
  readonly rerolls?: number;
  /** Sees the true state as each turn begins. */
  readonly onTurn?: (state: object) => void;
}

export interface Played {
  readonly result: Result;
  /** That of the line-up's first player. */
  readonly score: number;
  readonly turns: number;
  readonly firstMover: Seat;
  /** By seat, if it was measured. */
  readonly luck?: readonly number[];
  /** What inventions did for that player, as in "bomb offered" and "bomb used". */
  readonly noticed: ReadonlySet<string>;
  /** In the line-up's order. */
  readonly thinking: readonly { readonly seconds: number; readonly moves: number }[];
}

/** Each deal is played once with the line-up in each rotation. */
export function playSeries(game: Game, lineUp: readonly Player[], series: Series): Played[] {
  const isMirror = new Set(lineUp.map(({ name, effort }) => `${name} ${effort}`)).size === 1;
  const { preset, rules, headStart } = series;

  return Array.from({ length: series.games }, (_, index) => {
    const firstsSeat = index % lineUp.length;
    const seed = `${series.seed} ${isMirror ? index : index - firstsSeat}`;
    const seats = lineUp.map((_player, seat) => (seat === firstsSeat ? {} : { ...headStart }));
    return playGame(game, openingOf(game, { preset, rules, seats }, seed), lineUp, firstsSeat, {
      ...series,
      seed,
    });
  });
}

function playGame(
  game: Game,
  state: object,
  lineUp: readonly Player[],
  firstsSeat: number,
  { seed, rerolls, onTurn }: Series,
): Played {
  const chance = new RandomChance(createRandom(seed, 'game'));
  const minds = lineUp.map((player, place) => ({
    choose: player.sit(`${seed} ${(place + firstsSeat) % lineUp.length}`, player.effort ?? 1),
    seconds: 0,
    moves: 0,
  }));

  const meter = rerolls ? new LuckMeter(game, lineUp.length, rerolls, seed) : undefined;
  const noticed = new Set<string>();
  const notice: Notice = (id, what, seat) => seat === firstsSeat && noticed.add(`${id} ${what}`);

  let [turnNumber, firstMover] = [0, 0];
  for (let seat = game.toMove(state); seat !== null; seat = game.toMove(state)) {
    const mind = must(minds.at(seat - firstsSeat));
    const view = game.view(state, seat);
    if (view.turnNumber !== turnNumber) onTurn?.(state);
    if (turnNumber === 0) firstMover = view.turn;
    turnNumber = view.turnNumber;

    const started = cpuSeconds();
    const move = mind.choose(view);
    mind.seconds += cpuSeconds() - started;
    mind.moves++;
    noticing(notice, () => {
      // Listing the moves is what offers an invention.
      if (view.invented) game.legalMoves(state);
      const read = typeof move === 'string' ? readMove(game, state, move) : move;
      (meter ?? game).apply(state, read, chance);
    });
  }

  const result = must(game.result(state));
  return {
    result,
    score: scoreOf(result, firstsSeat),
    turns: game.view(state, null).turnNumber,
    firstMover,
    luck: meter?.luck,
    noticed,
    thinking: minds.map(({ seconds, moves }) => ({ seconds, moves })),
  };
}

/** The CPU time that the player in one place of the line-up took for a move. */
export function millisecondsAMove(played: readonly Played[], place: number): number {
  const own = played.map(({ thinking }) => must(thinking[place]));
  const seconds = own.reduce((sum, one) => sum + one.seconds, 0);
  return (1000 * seconds) / own.reduce((sum, one) => sum + one.moves, 0);
}
