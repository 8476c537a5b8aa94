import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { gameDraftSlot, type DraftSlot } from '../storage/drafts.ts';
import { labRoute } from './rules-link.ts';

/** A seat of set-up, with its toys, hero and head start in `settings`. */
export interface TableSeat {
  readonly name: string;
  readonly playedBy: string;
  readonly settings: Readonly<Record<string, unknown>>;
}

/** What goes to the lab beside the rules. An address has no room for toys. */
export interface Handover {
  readonly seats?: readonly TableSeat[];
  /** What to compare them with, if not the usual rules. */
  readonly against?: Rules;
  /** What to say above the form. */
  readonly news?: string;
  /** The check-up starts on arriving. */
  readonly checkUp?: boolean;
}

export function handoverSlot(game: Game): DraftSlot<Handover> {
  return gameDraftSlot('to the lab', game);
}

/** Gives the route to go to at once. */
export function handToLab(game: Game, rules: Rules, handover: Handover): string {
  handoverSlot(game).keep(handover);
  return labRoute(game, rules);
}
