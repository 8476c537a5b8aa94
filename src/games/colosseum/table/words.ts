import { cardName, cardOf, isJoker, suitOf, type CardCode } from '../../../engine/playing-cards.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import { EFFECT_NAMES, hpLeftOf, isBasic, TYPES } from '../rules/creatures.ts';
import type { ColosseumRules, ColosseumView, CreatureView, Status } from '../rules/index.ts';
import { attackStakes, attackText, figuresOfBasic, figuresText } from '../rules/stakes.ts';
import { trainerOf, type TrainerId } from '../rules/trainers.ts';

export const TRAINER_ICONS: Readonly<Record<TrainerId, string>> = {
  bill: 'card-draw',
  'evil-bill': 'spy',
  potion: 'health-potion',
  transfer: 'body-swapping',
  'energy-removal': 'unplugged',
  'professor-oak': 'graduate-cap',
  defender: 'checked-shield',
  'plus-power': 'biceps',
  heal: 'health-normal',
};

export const STATUS_ICONS: Readonly<Record<Status, string>> = {
  confused: 'knocked-out-stars',
  paralysed: 'electric',
  poisoned: 'poison-bottle',
};

export function nameOf(code: CardCode): string {
  return cardName(cardOf(code));
}

export function explainCard(code: CardCode, rules: ColosseumRules): string {
  const card = cardOf(code);
  if (isJoker(card)) {
    return `Joker: the last evolution, for a creature of level ${rules.jokerLevel} or more.`;
  }
  if (isBasic(card)) {
    const { hp, power, attackCost } = figuresOfBasic(rules, code);
    return `${nameOf(code)}: a creature with ${hp} HP that hits for ${power} with ${attackCost} energy.`;
  }
  const trainer = trainerOf(card);
  return `${nameOf(code)}: one energy for a ${capitalised(suitOf(card))} creature, or ${trainer.name}. ${trainer.effect(rules)}`;
}

/** What a Trainer does, short enough for a button. */
export function gistOf(trainer: TrainerId, rules: ColosseumRules): string {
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
  }[trainer];
}

/** What any card is good for, short enough for a button. */
export function cardInBrief(code: CardCode, rules: ColosseumRules): string {
  const card = cardOf(code);
  if (isJoker(card)) return `Evolves a creature of level ${rules.jokerLevel} or more`;
  if (isBasic(card)) return figuresText(figuresOfBasic(rules, code));
  return `Energy, or: ${gistOf(trainerOf(card).id, rules)}`;
}

/** Short enough for a screen reader to say at every stop. */
export function describeCreature(creature: CreatureView): string {
  const { top, level, hp, energy, attackCost, power, status, defenders } = creature;
  const facts = [
    level > 0 && `level ${level}`,
    `${hpLeftOf(creature)} of ${hp} HP`,
    `hits for ${power}`,
    `${energy.length} of ${attackCost} energy`,
    ...status,
    defenders.length > 0 && count(defenders.length, 'Defender'),
  ];
  return `${nameOf(top)}: ${facts.filter(Boolean).join(', ')}.`;
}

export function explainCreature(creature: CreatureView, view: ColosseumView): string {
  const { rules } = view;
  const attack = view.phase === 'main' ? attackStakes(view) : null;
  const isTarget = attack?.ready && attack.target === creature.top;
  const type = TYPES[creature.suit];
  const meanings: Record<Status, string> = {
    confused: 'Confused: it needs heads to attack or retreat.',
    paralysed: 'Paralysed: it cannot attack or retreat for a turn.',
    poisoned: `Poisoned: it takes ${rules.poisonDamage} at the end of its turn.`,
  };
  return [
    describeCreature(creature),
    `${type.name} type: weak to ${capitalised(type.weakTo)}, resists ${capitalised(type.resists)}.`,
    `Once evolved, it adds ${EFFECT_NAMES[type.effect]}.`,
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
