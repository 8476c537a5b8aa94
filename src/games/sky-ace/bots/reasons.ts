import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { cardName, cardOf, theCards, type CardCode } from '../../../engine/playing-cards.ts';
import { count, listed } from '../../../engine/words.ts';
import { openState } from '../rules/deal.ts';
import { FREQUENCY_CARDS, POWER_NAMES } from '../rules/hero.ts';
import { decode, textOf } from '../rules/moves.ts';
import * as stakes from '../rules/stakes.ts';
import type { SkyAceView } from '../rules/view.ts';

export function reason(view: SkyAceView, move: Move, names: Names): string {
  const parts = decode(openState(view), move);
  switch (parts.verb) {
    case 'setup':
    case 'move':
    case 'knockback': {
      const lay = must(stakes.laysOf(view).find((legal) => legal.move === textOf(parts)));
      return forLay(view, lay, names);
    }
    case 'attack': {
      const attack = must(stakes.attacksOf(view).find(({ target }) => target === parts.target));
      return forAttack(view, attack, parts.cards.length, names);
    }
    case 'hold':
      return forHold(view);
    case 'block': {
      const defence = must(stakes.defencesOf(view).find(({ suit }) => suit === parts.suit));
      return forBlock(view, defence, parts.cards.length);
    }
    case 'pass':
      if (parts.card === null) return 'There is no card to lay or to discard.';
      return `Nothing fits, so this swaps the ${cardName(cardOf(parts.card))} for a fresh card.`;
    case 'discard':
      return forDiscard(view, parts.card);
  }
}

function forLay(view: SkyAceView, lay: stakes.LayStakes, names: Names): string {
  const [best] = lay.attacks;
  if (!best) {
    if (lay.verb === 'setup')
      return `Starts ${names.who(lay.rider)} where you will not trade blows at once.`;
    return view.invented
      ? 'Takes up a good place, with no attack to make from it.'
      : 'Moves towards the fight, with nobody in reach yet.';
  }
  const target = names.who(best.target);
  const attack = POWER_NAMES[best.attack];
  if (best.damage === 0) {
    const card = cardName(cardOf(lay.card));
    if (lay.verb === 'setup') return `Puts ${target} where your ${attack} cannot wound yet.`;
    const start = lay.verb === 'knockback' ? `Pushes ${target} away with` : 'Spends only';
    return `${start} the ${card}, and waits for a better attack than this ${attack}.`;
  }
  const blockers = best.defences.map(({ frequency }) => FREQUENCY_CARDS[frequency]);
  const start = lay.verb === 'knockback' ? `Knocks ${target} back for` : 'Lines up';
  const aim = lay.verb === 'knockback' ? '' : ` on ${target}`;
  const hits = `${count(best.hits, 'hit')} of ${attack}${aim}`;
  return `${start} ${hits}, which only ${listed(blockers, 'or')} can block.`;
}

function forAttack(
  view: SkyAceView,
  attack: stakes.AttackStakes,
  cards: number,
  names: Names,
): string {
  const { hits, damage } = stakes.withCards(view, attack, cards);
  if (damage === 0) {
    if (cards === 0) return 'Cannot wound, but costs no card.';
    return `Cannot wound, but lets you draw ${count(cards, 'fresh card')}.`;
  }
  const target = names.who(attack.target);
  const fells = stakes.fells(view, attack.target, damage);
  const effect = fells ? `fell ${target}` : `take ${damage} life from ${target}`;
  const saved = attack.matching.length - cards;
  const saving = saved > 0 ? `, and keeps ${count(saved, 'matching card')}` : '';
  return `Strikes with ${count(hits, 'hit')}, enough to ${effect} unless blocked${saving}.`;
}

function forHold(view: SkyAceView): string {
  const attacks = stakes.attacksOf(view);
  if (attacks.length === 0) return `${stakes.whyNoAttack(view)}.`;
  if (attacks.every(({ hits }) => hits === 0)) return 'You have no hits from here.';
  return attacks.every(({ damage }) => damage === 0)
    ? 'No attack from here can wound, so this keeps your cards.'
    : 'Keeps your cards, for blocking or for a bigger attack.';
}

function forBlock(view: SkyAceView, defence: stakes.DefenceStakes, cards: number): string {
  const damageWith = (played: number): number => stakes.blockStakes(view, defence, played).damage;
  const { damage, falls } = stakes.blockStakes(view, defence, cards);
  const most = defence.matching.length;

  if (falls) {
    const doomed = stakes.blockStakes(view, defence, most).falls;
    return doomed ? 'This defence cannot save your hero.' : 'Blocks too little: your hero falls.';
  }
  if (cards === 0) {
    if (damage === 0) return 'The attack does no damage anyway, so this keeps your cards.';
    return most === 0
      ? `Takes ${damage} damage, as you hold no ${FREQUENCY_CARDS[defence.frequency]}.`
      : `Takes ${damage} damage, and keeps your cards for your own attack.`;
  }
  const played = count(cards, 'card');
  if (damage === damageWith(0)) return `Saves no life, but clears ${played} out of your hand.`;
  if (damage === 0) return `Stops all the damage with ${played}.`;
  return `Cuts the damage from ${damageWith(0)} to ${damage} with ${played}.`;
}

function forDiscard(view: SkyAceView, card: CardCode): string {
  const kept = must(must(view.seats[must(view.seat)]).hand).filter((held) => held !== card);
  return `Gives up the ${cardName(cardOf(card))}, and keeps ${theCards(kept)}.`;
}
