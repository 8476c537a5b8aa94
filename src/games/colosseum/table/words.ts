import type { Seat } from '../../../engine/game.ts';
import { cardName, cardOf, isJoker, suitOf, type CardCode } from '../../../engine/playing-cards.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import { hpLeftOf, isBasic, powerOf, TYPES } from '../rules/creatures.ts';
import type { ColosseumRules, ColosseumView, CreatureView, Status } from '../rules/index.ts';
import { lineupUnder, trainerUnder } from '../rules/inventions/words.ts';
import { ruleOf, type Trainer } from '../rules/lineup.ts';
import { attackStakes, attackText, figuresOfBasic, figuresText } from '../rules/stakes.ts';
import { PLAIN_ICON } from '../../../web/inventions/icons.ts';

export function iconOf({ invention }: Trainer): string {
  return invention.definition.icon ?? PLAIN_ICON;
}

export function nameOf(code: CardCode): string {
  return cardName(cardOf(code));
}

/** As it would be for a seat, since an invented Trainer may be only one seat's. */
export function explainCard(code: CardCode, view: ColosseumView, seat: Seat): string {
  const { rules } = view;
  const card = cardOf(code);
  if (isJoker(card)) {
    return `Joker: the last evolution, for a creature of level ${rules.jokerLevel} or more.`;
  }
  if (isBasic(card)) {
    const { hp, power, attackCost } = figuresOfBasic(view, seat, code);
    return `${nameOf(code)}: a creature with ${hp} HP that hits for ${power} with ${attackCost} energy.`;
  }
  const trainer = trainerUnder(rules, seat, card);
  const energy = `${nameOf(code)}: one energy for a ${capitalised(suitOf(card))} creature`;
  if (trainer.clauses.length === 0) return `${energy}.`;
  return `${energy}, or ${trainer.name}. ${trainer.own?.effect(rules) ?? ruleOf(trainer)}`;
}

/** One line and two lines of a Trainer's button, on the narrowest phone. */
const LONGEST_NAME = 14;
const LONGEST_GIST = 38;

/** An invented Trainer's card, beside the prompt, has the whole of its rule. */
export function shortened(text: string): string {
  if (text.length <= LONGEST_GIST) return text;
  return `${text.slice(0, LONGEST_GIST).replace(/[\s,.:]+\S*$/, '')}…`;
}

export function shortNameOf({ name }: Trainer): string {
  const letters = Array.from(name);
  return letters.length <= LONGEST_NAME ? name : `${letters.slice(0, LONGEST_NAME - 2).join('')}…`;
}

/** What a Trainer does, short enough for a button. */
export function gistOf(trainer: Trainer, rules: ColosseumRules): string {
  if (!trainer.own) return shortened(ruleOf(trainer).slice(0, -1));
  return {
    bill: `Draws ${count(rules.billDraws, 'card')}`,
    'evil-bill': 'Throws away a card from the other hand',
    potion: `Heals ${rules.potionHeals} damage`,
    transfer: 'Swaps in a benched creature',
    'energy-removal': 'Takes one energy from a rival',
    'professor-oak': `Swaps the hand for ${count(rules.oakDraws, 'new card')}`,
    defender: `Blocks ${rules.defenderBlocks} next turn`,
    'plus-power': `The attack does ${rules.plusPowerAdds} more`,
    heal: 'Cures every status',
  }[trainer.own.id];
}

/** What any card is good for, short enough for a button. */
export function cardInBrief(code: CardCode, view: ColosseumView, seat: Seat): string {
  const { rules } = view;
  const card = cardOf(code);
  if (isJoker(card)) return `Evolves a creature of level ${rules.jokerLevel} or more`;
  if (isBasic(card)) return figuresText(figuresOfBasic(view, seat, code));
  const trainer = trainerUnder(rules, seat, card);
  return trainer.clauses.length === 0 ? 'Energy' : `Energy, or: ${gistOf(trainer, rules)}`;
}

/** Short enough for a screen reader to say at every stop. */
export function describeCreature(creature: CreatureView): string {
  const { top, level, hp, energy, attackCost, status, defenders, traits } = creature;
  const facts = [
    level > 0 && `level ${level}`,
    `${hpLeftOf(creature)} of ${hp} HP`,
    `hits for ${powerOf(creature)}`,
    `${energy.length} of ${attackCost} energy`,
    ...status,
    traits?.cannotAttack && 'cannot attack',
    traits?.cannotRetreat && 'cannot retreat',
    defenders.length > 0 && count(defenders.length, 'Defender'),
  ];
  return `${nameOf(top)}: ${facts.filter(Boolean).join(', ')}.`;
}

/** A view that is being acted out is no whole position, so no attack can be worked out from it. */
export function explainCreature(
  creature: CreatureView,
  view: ColosseumView,
  seat: Seat,
  isActing: boolean,
): string {
  const { rules } = view;
  const attack = view.phase === 'main' && !isActing ? attackStakes(view) : null;
  const isTarget = attack?.ready && attack.target === creature.top;
  const type = TYPES[creature.suit];
  const effect = lineupUnder(rules, seat).effects[creature.suit];
  const meanings: Record<Status, string> = {
    confused: 'Confused: it needs heads to attack or retreat.',
    paralysed: 'Paralysed: it cannot attack or retreat for a turn.',
    poisoned: `Poisoned: it takes ${rules.poisonDamage} at the end of its turn.`,
  };
  return [
    describeCreature(creature),
    `${type.name} type: weak to ${capitalised(type.weakTo)}, resists ${capitalised(type.resists)}.`,
    ...(effect.clauses.length > 0 ? [`Once evolved, it adds ${effect.name}.`] : []),
    ...creature.status.map((status) => meanings[status]),
    ...(isTarget ? [`An attack on it now: ${attackText(attack)}.`] : []),
  ].join(' ');
}

export function explainTypes({ weakness, resistance }: ColosseumRules): string {
  const pairs = Object.entries(TYPES).map(
    ([suit, { weakTo }]) => `${capitalised(weakTo)} beat ${capitalised(suit)}`,
  );
  return `${listed(pairs)}. Along an arrow an attack does ${weakness} more; against one, ${resistance} less.`;
}
