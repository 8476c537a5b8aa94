import { nameOfHero } from '../../../web/storage/heroes.ts';
import {
  FREQUENCIES,
  FREQUENCY_NAMES,
  POWER_NAMES,
  type Attack,
  type Defence,
  type Hero,
} from '../rules/hero.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { cardName, cardOf, type CardCode } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import { sideOf } from '../rules/directions.ts';
import { partsInWords, placeInWords } from '../rules/move-words.ts';
import { partsOf } from '../rules/moves.ts';
import { stepsBetween, type SquareName } from '../rules/squares.ts';
import { attackWords, colourOfSquare, frequencyOfCard, type LayStakes } from '../rules/stakes.ts';
import { starsInWords } from '../rules/head-starts.ts';
import { fullLifeOf, type SeatView, type SkyAceView } from '../rules/view.ts';
import { type Power } from '../heroes/designs.ts';

export function nameOfCard(code: CardCode): string {
  return cardName(cardOf(code));
}

/** To fit across a card. */
export function shortName(power: Power): string {
  return power === 'hand' ? 'Hand' : POWER_NAMES[power];
}

export function signed(bonus: number): string {
  return `${bonus < 0 ? '−' : '+'}${Math.abs(bonus)}`;
}

/** People count teams from 1. */
export function teamName(team: number): string {
  return `Team ${team + 1}`;
}

/** The attack and the defence that a card matches for this hero. */
export function powersOf(hero: Hero, code: CardCode): { attack: Attack; defence: Defence } {
  const rank = FREQUENCIES.indexOf(frequencyOfCard(code));
  return { attack: must(hero.attacks[rank]), defence: must(hero.defences[rank]) };
}

export function explainCard(view: SkyAceView, seat: Seat, code: CardCode): string {
  const { attack, defence } = powersOf(must(view.seats[seat]).hero, code);
  const use =
    view.rules.defence === 'suits'
      ? `Hits with ${POWER_NAMES[attack]}, and blocks with ${POWER_NAMES[defence]}`
      : `Hits with ${POWER_NAMES[attack]}, and blocks it`;
  return `${nameOfCard(code)}: ${FREQUENCY_NAMES[frequencyOfCard(code)]}. ${use}.`;
}

export function explainHero(view: SkyAceView, names: Names, seat: Seat): string {
  const shown = must(view.seats[seat]);
  const { hero, team, life, card, handCount } = shown;
  const side = team === null ? '' : `, ${teamName(team)}`;
  const who = sentence(`${names.whose(seat)} ${nameOfHero(hero)}${side}`);
  if (card === null) return `${who}: knocked out.`;
  const place = `on the ${nameOfCard(card)}${whereabouts(view, seat, names)}`;
  return `${who}: ${life} of ${fullLifeOf(shown)} life, ${count(handCount, 'card')} in hand, ${place}.${starNews(shown)}${turnNews(shown)}`;
}

function starNews({ stars }: SeatView): string {
  return stars ? ` It has ${count(stars, 'star')}, for ${starsInWords(stars)}.` : '';
}

function turnNews({ extraTurns = 0 }: SeatView): string {
  if (extraTurns === 0) return '';
  return extraTurns > 0 ? ' It has an extra turn to come.' : ' It misses its next turn.';
}

/** For those who cannot see the roof: where a hero stands, from the one whose turn it is. */
function whereabouts(view: SkyAceView, seat: Seat, names: Names): string {
  const [at, mover] = [view.seats[seat]?.at, view.seats[view.turn]?.at];
  if (!at) return ', not yet placed';
  if (!mover || seat === view.turn) return '';
  const steps = count(stepsBetween(mover, at), 'step');
  return `, ${steps} ${sideOf(mover, at)} ${names.who(view.turn)}`;
}

export function explainLay(view: SkyAceView, names: Names, lay: LayStakes): string {
  const deed = partsInWords(view, partsOf(lay.move), names);
  const stakes = lay.attacks.map((one) => `Against ${names.who(one.target)}, ${attackWords(one)}.`);
  const colour = `A ${colourOfSquare(view, lay.square)} square.`;
  return `${deed}. ${colour} ${stakes.join(' ') || 'No attack from there.'}`;
}

export function explainSquare(
  view: SkyAceView,
  names: Names,
  square: SquareName,
  card?: CardCode,
): string {
  const place = `${colourOfSquare(view, square)} square ${placeInWords(view, square, names)}`;
  if (!card) return `A ${place}.`;
  return `${nameOfCard(card)} (${FREQUENCY_NAMES[frequencyOfCard(card)]}), on a ${place}.`;
}
