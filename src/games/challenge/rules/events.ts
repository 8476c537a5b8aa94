import type { Stat } from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { capitalised, count, printable } from '../../../engine/words.ts';
import type { NamedCard } from '../../../kit/toy-cards.ts';
import { describeStars, type StarsEvent } from '../../../kit/toy-stars.ts';
import { sumText, type Sum } from './battle.ts';
import type { CardIndex, Catalogue } from './cards.ts';

/** An ability that decided a battle. */
export type Upset = 'wins-ties' | 'lower-wins' | 'beats-any';

export const UPSETS: Readonly<Record<Upset, string>> = {
  'wins-ties': 'it wins ties',
  'lower-wins': 'the lower figure wins',
  'beats-any': 'it wins whatever the figures',
};

/** Both cards are turned up and compared. */
export interface BattleEvent {
  readonly type: 'battle';
  readonly stat: Stat;
  readonly challenger: { readonly seat: Seat; readonly card: NamedCard } & Pick<
    Sum,
    'invented' | 'total'
  >;
  readonly defender: { readonly seat: Seat; readonly card: NamedCard } & Sum;
  /** Whose total was higher, unless there was an upset; null on a tie. */
  readonly winner: Seat | null;
  readonly upset?: Upset;
}

export type RestCause = 'lost' | 'all-in' | 'invention';

/** A card that is null is hidden from this seat. */
export type ChallengeEvent =
  | StarsEvent
  | {
      readonly type: 'picked' | 'dealt';
      readonly seat: Seat;
      readonly card: NamedCard | null;
      /** How many cards the deck still needs. */
      readonly wanted: number;
    }
  | { readonly type: 'first'; readonly seat: Seat }
  | { readonly type: 'turn'; readonly seat: Seat; readonly turnNumber: number }
  | {
      readonly type: 'challenged';
      readonly seat: Seat;
      readonly target: Seat;
      readonly stat: Stat;
      readonly card: NamedCard | null;
      /** The card is a spent item, which everybody can see. */
      readonly faceUp: boolean;
    }
  | {
      readonly type: 'switched';
      readonly seat: Seat;
      readonly card: NamedCard;
      readonly from: Stat;
      readonly to: Stat;
    }
  | BattleEvent
  // Only inventions cause these three. The first is told if one may act before the battle.
  | {
      readonly type: 'answered';
      readonly seat: Seat;
      readonly card: NamedCard;
      readonly allIn: boolean;
    }
  | { readonly type: 'shown' | 'woke'; readonly seat: Seat; readonly card: NamedCard }
  | { readonly type: 'joined'; readonly seat: Seat; readonly card: NamedCard; readonly from: Seat }
  | { readonly type: 'returned'; readonly seat: Seat; readonly card: NamedCard }
  | {
      readonly type: 'rested';
      readonly seat: Seat;
      readonly card: NamedCard;
      /** An all-in card that was beaten counts as `lost`. */
      readonly cause: RestCause;
      readonly cardsLeft: number;
    }
  | { readonly type: 'skipped' | 'out'; readonly seat: Seat };

export function nameCard(state: { catalogue: Catalogue }, card: CardIndex): NamedCard {
  const { id, name } = state.catalogue.face(card);
  return { id, name };
}

export function describe(event: ChallengeEvent, names: Names): string | null {
  if (event.type === 'battle') return describeBattle(event, names);
  const who = names.who(event.seat);
  const card = 'card' in event && event.card ? printable(event.card.name) : null;

  switch (event.type) {
    case 'stars':
      return describeStars(event, names);
    case 'picked':
      if (card !== null) return `${who} picked ${card}.`;
      return event.wanted === 0 ? `${who} picked a secret deck.` : null;
    case 'dealt':
      if (card !== null) return `${who} drew ${card}.`;
      return event.wanted === 0 ? `${who} drew a secret deck.` : null;
    case 'first':
      return `${who} won the draw to go first.`;
    case 'challenged': {
      const battle = `${names.who(event.target)} to a battle of ${capitalised(event.stat)}`;
      if (card === null) return `${who} challenged ${battle}.`;
      return `${who} challenged ${battle}, with ${card} face ${event.faceUp ? 'up' : 'down'}.`;
    }
    case 'switched':
      return `${who} spent ${card} to change the battle to ${capitalised(event.to)}.`;
    case 'answered':
      return `${who} ${event.allIn ? 'went all-in' : 'answered'} with ${card}.`;
    case 'shown':
      return `${who} turned up ${card}.`;
    case 'woke':
      return `${who} got ${card} back from rest.`;
    case 'joined':
      return `${who} took ${card} from ${names.who(event.from)}.`;
    case 'rested': {
      const cause = event.cause === 'all-in' ? ' after going all-in' : '';
      const left = event.cardsLeft === 0 ? 'no cards' : count(event.cardsLeft, 'card');
      return `${who} rested ${card}${cause}, leaving ${left}.`;
    }
    case 'out':
      return `${who} went out of the game.`;
    case 'turn':
    case 'returned':
    case 'skipped':
      return null;
  }
}

export function challengerSum({ challenger: { invented, total } }: BattleEvent): string {
  return sumText({ base: total - (invented ?? 0), invented, allIn: null, elemental: null, total });
}

function describeBattle(battle: BattleEvent, names: Names): string {
  const { challenger, defender, winner, upset } = battle;
  const side = (seat: Seat, card: NamedCard, sum: string): string =>
    `${names.whose(seat)} ${printable(card.name)} (${sum})`;
  const laid = side(challenger.seat, challenger.card, challengerSum(battle));
  const answer = side(defender.seat, defender.card, sumText(defender));

  if (winner === null) return `${answer} tied with ${laid}.`;
  const beat = winner === challenger.seat ? `${laid} beat ${answer}` : `${answer} beat ${laid}`;
  return upset ? `${beat}, since ${UPSETS[upset]}.` : `${beat}.`;
}
