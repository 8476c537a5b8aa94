import { BOT_NAMES } from '../../bots/names.ts';
import { must } from '../../engine/errors.ts';
import type { BotLevel, Player } from '../../engine/seats.ts';

/** A `person` is at this screen, and a `friend` joins by link. */
export type PlayedBy = 'person' | 'friend' | BotLevel;

export function isBot({ playedBy }: SeatDraft): boolean {
  return playedBy !== 'person' && playedBy !== 'friend';
}

/** A seat as the set-up form holds it. */
export interface SeatDraft {
  /** Empty until somebody types one. */
  readonly name: string;
  readonly playedBy: PlayedBy;
  readonly settings: Readonly<Record<string, unknown>>;
}

export function newDraft(playedBy: PlayedBy): SeatDraft {
  return { name: '', playedBy, settings: {} };
}

/** The typed names, with good ones where none was typed. */
export function namesOf(drafts: readonly SeatDraft[]): string[] {
  const bots = drafts.filter(isBot);
  const alone = drafts.length - bots.length === 1;
  return drafts.map((draft, seat) => {
    const personName = alone ? 'You' : `Player ${seat + 1}`;
    const botName = BOT_NAMES[bots.indexOf(draft)];
    // A bot that goes easy says so at the table.
    const label = draft.playedBy === 'gentle' ? 'Gentle ' : '';
    return draft.name.trim() || (botName ? label + botName : personName);
  });
}

export function playersOf(drafts: readonly SeatDraft[]): Player[] {
  return namesOf(drafts).map((name, seat) => {
    const { playedBy } = must(drafts[seat]);
    return playedBy === 'person' || playedBy === 'friend' ? { name } : { name, bot: playedBy };
  });
}

/** For `startGame`. */
export function seatsOf(drafts: readonly SeatDraft[]): object[] {
  return playersOf(drafts).map((player, seat) => ({ ...drafts[seat]?.settings, ...player }));
}
