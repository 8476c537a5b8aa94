// How a game's own card is drawn, from whatever fields it has.
import { own } from '../../../../engine/input.ts';
import { printable } from '../../../../engine/words.ts';
import { factsOf, isPlayingCard, titleOf, type Fact } from '../../../../kit/card-facts.ts';
import type { Card, Catalogue } from '../../../../kit/cards.ts';
import { seatColour } from '../../../parts/paints.ts';
import { initialsOf, isShort, pictureOf, type Depiction } from './depiction.ts';

/** A card's face has room for this many of its fields. */
const FACTS_ON_FACE = 2;
const LONGEST_FACT = 12;

/** Dark enough for a picture on a pale card. The card's band is brighter, with dark text. */
export const YELLOW = '#8f6b00';

/** White text is readable on each. */
const PAINTS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    ['red', 'blue', 'green', 'purple', 'orange', 'teal', 'pink'].map((name) => [
      name,
      `var(--${name})`,
    ]),
  ),
  yellow: YELLOW,
  brown: '#74482a',
  grey: 'var(--slate)',
  gray: 'var(--slate)',
  black: '#26202a',
  white: '#77706a',
};
/** Fields by which cards that belong together get one colour, the likeliest first. */
const FAMILIES = ['colour', 'color', 'suit', 'element', 'kind', 'type'];

export interface CardLooks {
  /** One of the usual 52, which the app has pictures of. */
  readonly isPlayingCard: boolean;
  /** Its name, with no article. */
  readonly title: string;
  readonly picture: Depiction;
  readonly paint: string;
  /** The fields that its face shows. */
  readonly facts: readonly Fact[];
  /** Everything on it, in sentences. */
  readonly about: string;
  /** `about` says more than its face can. */
  readonly hasSmallPrint: boolean;
}

const known = new WeakMap<Card, CardLooks>();

export function looksOf(cards: Catalogue<Card>, id: string): CardLooks {
  const card = cards.withId(id);
  const looks = known.get(card) ?? workOut(cards, card);
  known.set(card, looks);
  return looks;
}

function fieldOf(card: Card, name: string): unknown {
  return own(card as unknown as Record<string, unknown>, name);
}

function workOut(cards: Catalogue<Card>, card: Card): CardLooks {
  const title = titleOf(cards, card);
  const usual = isPlayingCard(card);
  const fields = factsOf(card);
  // What its name already says needs no line of its own.
  const said = title.toLowerCase().split(/\s+/);
  const facts = fields.filter(({ value }) => !said.includes(value.toLowerCase()));
  const onFace = facts
    .filter(({ value }) => value.length <= LONGEST_FACT)
    .sort((one, other) => Number(isNumber(other.value)) - Number(isNumber(one.value)))
    .slice(0, usual ? 0 : FACTS_ON_FACE);

  const text = fieldOf(card, 'text');
  const rules = typeof text === 'string' ? printable(text) : '';
  const figures = facts.map(({ name, value }) => `${name} ${value}`.trim()).join(', ');
  const number = said.find(isNumber) ?? (isShort(title) ? title : undefined);
  const titles = cards.all.map((other) => titleOf(cards, other));

  return {
    isPlayingCard: usual,
    title,
    picture:
      pictureOf(fieldOf(card, 'icon'), said.some(isNumber) ? '' : `${card.id} ${title}`) ??
      (number === undefined ? initialsOf(title, titles) : { text: number }),
    paint: paintOf(cards, card),
    facts: onFace,
    about: `${title}${figures && `: ${figures}`}. ${rules}`.trim(),
    hasSmallPrint: rules !== '' || facts.length > onFace.length,
  };
}

function isNumber(text: string): boolean {
  return /^[-+]?\d{1,3}$/.test(text);
}

function paintOf(cards: Catalogue<Card>, card: Card): string {
  const family = FAMILIES.find((name) => typeof fieldOf(card, name) === 'string');
  if (family === undefined) return seatColour(cards.indexOf(card));
  const value = String(fieldOf(card, family));
  const values = [...new Set(cards.all.map((other) => fieldOf(other, family)))];
  return own(PAINTS, value.toLowerCase()) ?? seatColour(values.indexOf(value));
}
