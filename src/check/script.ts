import type { Outcome } from '../engine/chance.ts';
import { HomebrawlError } from '../engine/errors.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import type { RecordedMove } from '../engine/record.ts';
import { Referee, type Terms } from '../engine/referee.ts';
import { fail } from './fault.ts';

/** A game as a check keeps it. Unlike a record, it may end with a move that fails. */
export interface Script {
  readonly terms: Terms<GameTypes>;
  readonly opening: readonly Outcome[];
  readonly moves: readonly RecordedMove[];
  /** The position that it led to when it was first played. */
  readonly reached?: object;
}

export function cut({ terms, opening, moves }: Script, length: number): Script {
  return { terms, opening, moves: moves.slice(0, length) };
}

export function failToRepeat(detail: string): never {
  return fail(
    'unrepeatable',
    `The same moves with the same luck gave two different games: ${detail}. ` +
      "A variable outside the game's zones does this, since it is shared by every game and " +
      'every bot that thinks ahead. Keep all that changes in a counter(), a note() or a pile().',
  );
}

/** `onStep` hears how many moves will have been played, before each is tried. */
export function replay(game: Game, script: Script, onStep?: (length: number) => void): Referee {
  try {
    onStep?.(0);
    const referee = new Referee(game, script.terms, script.opening);
    for (const { move, chance = [] } of script.moves) {
      onStep?.(referee.seq + 1);
      referee.replay(move, chance);
    }
    return referee;
  } catch (error) {
    if (!(error instanceof HomebrawlError)) throw error;
    return failToRepeat(`the second could not go on (${error.message.replace(/\.$/, '')})`);
  }
}
