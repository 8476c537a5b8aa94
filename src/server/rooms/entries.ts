// What is stored of a room. Rows are kept across releases, so an entry may gain optional fields,
// and there may be new kinds, but none may change its meaning.
import type { Outcome } from '../../engine/chance.ts';
import type { Result, Seat } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { LobbySeat, Proposal } from '../../protocol/lobby.ts';
import type { Member } from './allowances.ts';

/** A seat, with what only the server knows about it. */
export interface Place extends Readonly<LobbySeat> {
  /** Null unless a person holds the seat. */
  readonly tokenHash: string | null;
  readonly pass: Pass | null;
  /** Its person is asked again whenever the terms change. */
  readonly confirms?: boolean;
}

interface Pass {
  readonly hash: string;
  readonly until: number;
  /** The host's token, when the host's powers go with the seat. */
  readonly hostHash?: string;
}

export interface Opening {
  readonly type: 'opened';
  readonly game: string;
  /** Only for a game from a file. */
  readonly gameHash?: string;
  readonly rules: Rules;
  readonly clock: number | null;
  readonly hints: boolean;
  readonly hostHash: string;
  /** For deriving tokens from retry keys. */
  readonly salt: string;
  readonly places: readonly Place[];
}

export type Entry =
  | Opening
  | { readonly type: 'seat'; readonly seat: Seat; readonly change: Partial<Place> }
  | { readonly type: 'started'; readonly record: GameRecord }
  | { readonly type: 'move'; readonly move: string; readonly chance: readonly Outcome[] }
  /** `by` is the seat that has just resigned, or run out of time. */
  | { readonly type: 'stopped'; readonly result: Result; readonly by?: Seat }
  | { readonly type: 'clock-restarted' }
  | { readonly type: 'clock-resumed'; readonly msLeft: number }
  | { readonly type: 'rematch'; readonly code: string }
  | { readonly type: 'host'; readonly hash: string }
  | { readonly type: 'spent'; readonly member: Member; readonly text: number }
  | Vacated
  /** With `forAll`, the inventions in play changed, so even those who do not confirm are asked again. */
  | { readonly type: 'terms-changed'; readonly forAll?: true }
  | ({ readonly type: 'proposed' } & Pick<Proposal, 'by' | 'seats'>)
  | { readonly type: 'proposal-accepted'; readonly seat: Seat }
  | { readonly type: 'proposal-dropped' };

/** Comes just before the change that opens a person's seat. */
interface Vacated {
  readonly type: 'vacated';
  readonly seat: Seat;
  readonly why: 'left' | 'removed';
  /** The length of the settings that are put back. */
  readonly text: number;
}
