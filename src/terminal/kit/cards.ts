import { must } from '../../engine/errors.ts';
import { isRed, type Suit } from '../../engine/playing-cards.ts';
import { printable } from '../../engine/words.ts';
import { PLAYING_CARDS, type Card } from '../../kit/cards.ts';
import type { PileView } from '../../kit/zones/zone.ts';
import { boxes, flowed } from '../layout.ts';
import { inWords } from '../outline.ts';
import type { Scene, Spot } from './scene.ts';

/** More cards than these are written small, and more backs than these are counted. */
const MOST_FACES = 16;
const MOST_FANNED = 4;
const MOST_BACKS = 8;
const WIDEST_DETAIL = 22;
const NOT_LISTED = ['id', 'name', 'icon'];
/** On one of the usual 52. */
const SHOWN_BY_ID = ['suit', 'rank'];
const SUIT_MARKS: Readonly<Record<Suit, string>> = {
  clubs: '♣',
  diamonds: '♦',
  hearts: '♥',
  spades: '♠',
};

/**
 * Drawn whole are the cards that the viewer holds or may choose from, and the top of a shared pile.
 * The rest go by their ids.
 */
export function drawPile(scene: Scene, spot: Spot, { cards, hidden }: PileView): string[] {
  const { zone, owner, width } = spot;
  const whole = (ids: readonly string[]): string[] =>
    boxes(
      ids.map((id) => faceOf(scene, id)),
      width,
    );
  const small = cards.map((id) => `[${paintedId(scene, id)}]`);

  if (cards.length + hidden === 0) return [scene.paint.dim('empty')];
  if (hidden === 0 && cards.length <= MOST_FACES && isNear(scene, spot)) return whole(cards);
  if (owner === null && zone.kind === 'pile' && zone.seenBy === 'everybody') {
    if (cards.length <= MOST_FANNED) return whole(cards);
    const below = small.slice(0, -1).toReversed();
    return [...whole(cards.slice(-1)), ...flowed(['on', ...below], width, ' ')];
  }
  const backs =
    hidden > MOST_BACKS ? [`${hidden} face down`] : Array.from({ length: hidden }, () => '[?]');
  return flowed([...small, ...backs], width, ' ');
}

function isNear({ kit, view }: Scene, { name, zone, owner }: Spot): boolean {
  if (owner !== null && owner !== view.seat) return false;
  const isChosenFrom = kit.moves.some(({ choices }) => choices.some((each) => each.zone === name));
  return isChosenFrom || zone.kind === 'hand';
}

function suitOf({ kit }: Scene, id: string): Suit | undefined {
  const { suit } = must(kit.cards).withId(id) as { readonly suit?: unknown };
  return PLAYING_CARDS.find((card) => card.id === id && card.suit === suit)?.suit;
}

/** A card goes by its id, since that is what a move needs. */
export function paintedId(scene: Scene, id: string): string {
  const suit = suitOf(scene, id);
  return suit && isRed(suit) ? scene.paint.red(id) : id;
}

/** Its id, its name if that says more, and then whatever else the game gave it. */
function faceOf(scene: Scene, id: string): string[] {
  const { kit, paint } = scene;
  const title = paint.bold(paintedId(scene, id));
  const suit = suitOf(scene, id);
  const card = must(kit.cards).withId(id) as Card;
  const { name = id } = card;
  const details = Object.entries(card)
    .filter(([field]) => !NOT_LISTED.includes(field) && !(suit && SHOWN_BY_ID.includes(field)))
    .filter(
      ([, value]) => !['function', 'undefined'].includes(typeof value) && String(value) !== id,
    )
    .map(([field, value]) => (field === 'text' ? inWords(value) : `${field} ${inWords(value)}`))
    .flatMap((line) => flowed([printable(line)], WIDEST_DETAIL));
  if (suit) return [title, SUIT_MARKS[suit], ...details];

  const isNamedByItsId = name.replace(/^(an?|the) /i, '').toLowerCase() === id.toLowerCase();
  return [title, ...(isNamedByItsId ? [] : flowed([printable(name)], WIDEST_DETAIL)), ...details];
}
