import { must } from '../../engine/errors.ts';
import { isRed, type Suit } from '../../engine/playing-cards.ts';
import { printable } from '../../engine/words.ts';
import { PLAYING_CARDS, type Card } from '../../kit/cards.ts';
import type { PileView } from '../../kit/zones.ts';
import { boxes, flowed } from '../layout.ts';
import { inWords } from '../outline.ts';
import type { Scene, Spot } from './scene.ts';

/** More cards than these are written small, and more backs than these are counted. */
const MOST_FACES = 16;
const MOST_BACKS = 8;
const WIDEST_DETAIL = 22;
const SUIT_MARKS: Readonly<Record<Suit, string>> = {
  clubs: '♣',
  diamonds: '♦',
  hearts: '♥',
  spades: '♠',
};

/** Cards that the viewer holds or may choose from are drawn whole, and the rest by their ids. */
export function drawPile(scene: Scene, spot: Spot, { cards, hidden }: PileView): string[] {
  const { paint } = scene;
  if (cards.length + hidden === 0) return [paint.dim('empty')];
  if (hidden === 0 && cards.length <= MOST_FACES && isNear(scene, spot)) {
    const faces = cards.map((id) => faceOf(scene, id));
    return boxes(faces, spot.width);
  }

  const known = cards.map((id) => `[${paintedId(scene, id)}]`);
  const backs =
    hidden > MOST_BACKS ? [`${hidden} face down`] : Array.from({ length: hidden }, () => '[?]');
  return flowed([...known, ...backs], spot.width, ' ');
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
  const { id: _, name = id, ...fields } = must(kit.cards).withId(id) as Card;
  const details = Object.entries(fields)
    .filter(([field]) => !suit || (field !== 'suit' && field !== 'rank'))
    .filter(([, value]) => String(value) !== id)
    .map(([field, value]) => `${printable(field)} ${inWords(value)}`);
  if (suit) return [title, SUIT_MARKS[suit], ...details];

  const isNamedByItsId = name.replace(/^(an?|the) /i, '').toLowerCase() === id.toLowerCase();
  const lines = isNamedByItsId ? details : [printable(name), ...details];
  return [title, ...lines.flatMap((line) => flowed([line], WIDEST_DETAIL))];
}
