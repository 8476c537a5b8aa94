import type { RecordedMove, UncheckedRecord } from '../../engine/record.ts';
import { fingerprint, isSameData } from '../../collection/fingerprint.ts';
import type { Standing } from './lineage.ts';
import { timesIn, united } from './multiset.ts';
import type { SavedGame } from './saved-games.ts';

/** Two games that agree on this many moves, dice and cards are one game, not a coincidence. */
const TELLING_AGREEMENT = 8;

export interface GameCopy {
  /** Its id on the shelf that it comes from. A bare record has none. */
  readonly id?: string;
  readonly saved: SavedGame;
}

/** Undefined if the arrival is another game altogether. */
export function standingOf(arrival: GameCopy, here: GameCopy): Standing | undefined {
  if (!beginAlike(arrival.saved.record, here.saved.record)) return undefined;
  const standing = compareMoves(arrival.saved, here.saved);
  return isOneGame(arrival, here, standing) ? standing : undefined;
}

function beginAlike(one: UncheckedRecord, other: UncheckedRecord): boolean {
  const terms = ['game', 'opening', 'revision', 'rules', 'position', 'seats'] as const;
  return terms.every((term) => isSameData(one[term], other[term]));
}

function compareMoves(arrival: SavedGame, here: SavedGame): Standing {
  const [holdsHere, isHeldHere] = [continues(arrival, here), continues(here, arrival)];
  if (holdsHere && isHeldHere) return 'level';
  const [undidHere, isUndoneHere] = [tookBack(arrival, here), tookBack(here, arrival)];
  if (undidHere !== isUndoneHere) return undidHere ? 'ahead' : 'behind';
  if (holdsHere) return 'ahead';
  return isHeldHere ? 'behind' : 'clash';
}

function continues({ record: later }: SavedGame, { record: earlier }: SavedGame): boolean {
  return sharedMoves(later.moves, earlier.moves) === earlier.moves.length;
}

/** Whether `later` has been where `earlier` stands, and gone back from there since they parted. */
function tookBack(later: SavedGame, earlier: SavedGame): boolean {
  if (!later.undone) return false;
  const point = fingerprint(earlier.record.moves);
  return timesIn(later.undone, point) > timesIn(earlier.undone ?? [], point);
}

function isOneGame(arrival: GameCopy, here: GameCopy, standing: Standing): boolean {
  const { identity, playedAt, record } = arrival.saved;
  if (identity && here.saved.identity) return identity === here.saved.identity;
  if (arrival.id === here.id) return true;
  // A second try begins with the very moves of another game.
  if ((arrival.saved.triedFrom ?? here.saved.triedFrom) !== undefined) return false;

  // Games from release 0.1, and records from the command, are known only by what happened in them.
  const shared = record.moves.slice(0, sharedMoves(record.moves, here.saved.record.moves));
  const luck = shared.flatMap(({ chance = [] }) => chance).length + record.opening.length;
  if (arrival.id !== undefined) {
    const isCopy = playedAt === here.saved.playedAt && standing === 'level';
    return isCopy || shared.length + luck >= TELLING_AGREEMENT;
  }
  // A record with no moves is a set-up, to be played afresh each time.
  if (shared.length === 0) return standing === 'level';
  return standing !== 'clash' || shared.length + luck >= TELLING_AGREEMENT;
}

export function sharedMoves(one: readonly RecordedMove[], other: readonly RecordedMove[]): number {
  const parting = one.findIndex(
    ({ move, chance = [] }, place) =>
      move !== other[place]?.move || chance.join() !== (other[place].chance ?? []).join(),
  );
  return parting < 0 ? one.length : parting;
}

/** What `undone` gains when a game goes back to its first `kept` moves. */
export function pointsAfter(moves: readonly RecordedMove[], kept: number): string[] {
  return moves.slice(kept).map((_move, step) => fingerprint(moves.slice(0, kept + step + 1)));
}

/** The moves of `leading`, with whatever either knows about the game. The later answer stands. */
export function joined(leading: SavedGame, other: SavedGame): SavedGame {
  const isLater = (other.notedAt ?? 0) > (leading.notedAt ?? 0);
  const [later, earlier] = isLater ? [other, leading] : [leading, other];
  const undone = united(other.undone ?? [], leading.undone ?? []);
  return {
    ...leading,
    identity: leading.identity ?? other.identity,
    undone: undone.length > 0 ? undone : undefined,
    openHands: later.openHands ?? earlier.openHands,
    realDice: later.realDice ?? earlier.realDice,
    fun: later.fun ?? earlier.fun,
    notedAt: later.notedAt,
    watched: leading.watched && other.watched,
  };
}
