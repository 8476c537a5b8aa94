import { must } from '../../../engine/errors.ts';
import type { Result } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { theCards, type CardCode } from '../../../engine/playing-cards.ts';
import { count, listed, printable } from '../../../engine/words.ts';
import { wayTo } from './directions.ts';
import type { SkyAceEvent } from './events.ts';
import { STARS_A_BOOST, starsInWords } from './head-starts.ts';
import { FREQUENCY_CARDS, POWER_NAMES } from './hero.ts';
import { defencesOf, laysOf } from './stakes.ts';
import type { SkyAceView } from './view.ts';

export function describe(event: SkyAceEvent, names: Names): string | null {
  const who = 'seat' in event ? names.who(event.seat) : '';

  switch (event.type) {
    case 'entered': {
      const role = event.hero ? ` as ${printable(event.hero)}` : '';
      return `${who} arrived${role}, on ${the(event.card)}.`;
    }
    case 'stars':
      return event.stars === 0
        ? `${who} lost the toss for a star.`
        : `${who} got ${event.stars} stars, for ${starsInWords(event.stars)}.`;
    case 'started':
      return event.tied.length > 0
        ? `${who} won the toss between the highest cards, and went first.`
        : `${who} had the highest card, and went first.`;
    case 'placed':
      if (event.seat === event.by) return `${who} stood in the middle of the roof.`;
      return `${names.who(event.by)} placed ${names.who(event.seat)} on the roof.`;
    case 'drew':
      return `${who} drew ${event.cards ? theCards(event.cards) : count(event.count, 'card')}.`;
    case 'moved':
      return `${who} moved ${wayTo(event.from, event.to)}, onto ${the(event.card)}.`;
    case 'knocked-back':
      return `${who} knocked ${names.who(event.target)} back onto ${the(event.card)}.`;
    case 'passed':
      return event.card
        ? `${who} could lay no card, and discarded ${the(event.card)}.`
        : `${who} had no cards, and passed.`;
    case 'held':
      return `${who} made no attack.`;
    case 'attacked': {
      const total = sum(count(event.hits, 'hit'), event);
      return `${who} attacked ${names.who(event.target)} with ${POWER_NAMES[event.attack]}: ${total}.`;
    }
    case 'blocked': {
      const unhurt = event.damage === 0 ? ', and took no damage' : '';
      if (event.blocks === 0) return `${who} did not block${unhurt}.`;
      const total = sum(count(event.blocks, 'block'), event);
      return `${who} answered with ${POWER_NAMES[event.defence]}: ${total}${unhurt}.`;
    }
    case 'wounded':
    case 'hurt':
      return `${who} lost ${event.lost} life, leaving ${event.life}.`;
    case 'fell':
      return event.cards.length > 0
        ? `${who} fell, and discarded ${theCards(event.cards)}.`
        : `${who} fell.`;
    case 'discarded':
    case 'gave-up':
      return `${who} discarded ${the(event.card)}.`;
    case 'reshuffled':
      return `${who} shuffled ${count(event.count, 'discard')} into a new deck.`;
    case 'tidied':
      return `The board was tidied of ${count(event.cards.length, 'card')}.`;
    case 'healed':
      return `${who} regained ${event.gained} life, making ${event.life}.`;
    case 'missed':
      return `${names.whose(event.seat)} attack missed.`;
    case 'skipped':
      return `${who} missed a turn.`;
    case 'took-back':
      return `${who} took back ${the(event.card)}.`;
    case 'turned-up':
      return event.fits ? null : `${who} turned up ${the(event.card)}, which did not fit.`;
    case 'shifted':
      return event.from === null
        ? `${who} got up again, on ${the(event.card)}.`
        : `${who} went ${wayTo(event.from, event.to)}, onto ${the(event.card)}.`;
    case 'colours-fixed':
    case 'covered':
    case 'turn':
      return null;
  }
}

function the(code: CardCode): string {
  return theCards([code]);
}

type Blow = Extract<SkyAceEvent, { type: 'attacked' | 'blocked' }>;

/** "2 hits (the 4 of Diamonds and 1 bonus)". */
function sum(total: string, { cards, bonus, stars = 0 }: Blow): string {
  const boost = stars / STARS_A_BOOST;
  const parts = [...cards.map(the), ...(boost > 0 ? [`${boost} from stars`] : [])];
  const rest = bonus - boost;
  if (rest < 0) return `${total} (${listed(parts)}, less ${-rest})`;
  return `${total} (${listed(rest > 0 ? [...parts, `${rest} bonus`] : parts)})`;
}

export function describeResult({ winners }: Result, names: Names): string {
  if (winners.length > 1) return 'Only that team had a hero left standing.';
  return `${names.whose(must(winners[0]))} hero was the last one standing.`;
}

export function prompt(view: SkyAceView, names: Names): string {
  switch (view.phase) {
    case 'setup':
      return `Choose where ${names.whose(must(view.placing))} hero starts.`;
    case 'lay':
      if (view.seat === view.toMove && laysOf(view).length === 0) {
        return 'You cannot lay a card, so you must pass.';
      }
      return view.rules.knockback
        ? 'Lay a card to move onto, or to knock an enemy back.'
        : 'Lay a card to move onto.';
    case 'attack':
      return 'Attack with matching cards, or hold.';
    case 'block': {
      const cards = defencesOf(view).map(({ frequency }) => FREQUENCY_CARDS[frequency]);
      return `Block ${count(must(view.attack).hits, 'hit')} with ${listed(cards, 'or')}.`;
    }
    case 'discard': {
      const { handCount, handSize } = must(view.seats[must(view.attack).target]);
      const cause = view.invented ? 'your hand is over its size' : 'the wound has shrunk your hand';
      return `Discard ${count(handCount - handSize, 'card')}: ${cause}.`;
    }
    case 'over':
      return 'The game is over.';
  }
}
