import type { ItemEffect } from '../../../collection/toy.ts';
import { count } from '../../../engine/words.ts';
import { ruleInWords } from '../../../inventions/sentence.ts';
import { erased } from '../../../inventions/vocabulary.ts';
import { iconOfKind } from './inventions/built-in.ts';
import { WORDS } from './inventions/words.ts';
import { inventedItems } from './kit.ts';
import type { CarpetRules } from './options.ts';

export interface ItemPower {
  /** The sort of toy that plays it. */
  readonly looksLike: string;
  /** A few words, for a label. */
  readonly brief: string;
  /** The whole rule. */
  readonly full: string;
}

/** A name from the game-icons set, if its kind has one. */
export function itemIcon(kind: string, rules: CarpetRules): string | undefined {
  return inventedItems(rules).find(({ id }) => id === kind)?.icon ?? iconOfKind(kind);
}

export function itemPower(kind: string, rules: CarpetRules): ItemPower {
  const invention = inventedItems(rules).find(({ id }) => id === kind);
  if (!invention) return usualPower(kind as ItemEffect, rules);
  const full = ruleInWords(erased(WORDS), invention);
  return { looksLike: 'anything', brief: full.charAt(0).toLowerCase() + full.slice(1, -1), full };
}

function usualPower(kind: ItemEffect, rules: CarpetRules): ItemPower {
  const length = count(rules.cardLength, 'hex', 'hexes');
  const width = count(rules.cardWidth, 'hex', 'hexes');
  const fare = rules.teleportCost === 0 ? 'nothing' : count(rules.teleportCost, 'point');
  const forLast =
    rules.savesWork === 'until-last' ? ' A side’s last figure can use it only once more.' : '';
  const period = rules.savesWork === 'once' ? 'game' : 'turn';
  const extra = count(rules.clockBonus, 'more action point');

  switch (kind) {
    case 'armour':
      return {
        looksLike: 'something tough',
        brief: `${rules.armourBonus} harder to hit`,
        full: `The number that hits its carrier is ${rules.armourBonus} higher. Two hits need twice the new number.`,
      };
    case 'ward':
      return {
        looksLike: 'something magic or nimble',
        brief: `cancels one hit a ${period}`,
        full: `Once a ${period}, it cancels the first hit on its carrier.${forLast}`,
      };
    case 'blade':
      return {
        looksLike: 'a weapon',
        brief: `+${rules.bladeBonus} on attack rolls`,
        full: `Its carrier adds ${rules.bladeBonus} to every attack roll, which counts toward two hits too.`,
      };
    case 'boots':
      return {
        looksLike: 'something fast',
        brief: `one move a turn goes ${width} further`,
        full: `Once a turn, a move (even a driven one) may go a card width (${width}) further. Only the boots that a move needs are used.`,
      };
    case 'portal':
      if (rules.portalMoves === 'anyone') {
        return {
          looksLike: 'a gate',
          brief: `sends any figure anywhere once a turn for ${fare}`,
          full: `Once a turn, for ${fare}, its carrier may send any one figure, friend or enemy, to any free hex.`,
        };
      }
      return {
        looksLike: 'a gate',
        brief: `go anywhere once a turn for ${fare}`,
        full: `Once a turn, for ${fare}, its carrier may go to any free hex.`,
      };
    case 'treasure':
      return {
        looksLike: 'treasure',
        brief: `takes items from ${length} away`,
        full: `Its carrier can take items from up to a card length (${length}) away.`,
      };
    case 'clock':
      return {
        looksLike: 'something about time',
        brief: `${extra} each turn`,
        full: `Its side starts each turn with ${extra}.`,
      };
    case 'potion':
      return {
        looksLike: 'something that heals',
        brief: `saves its carrier once a ${period}`,
        full: `Once a ${period}, when its carrier would be removed, it stands up unhurt instead.${forLast}`,
      };
    case 'vehicle':
      return {
        looksLike: 'a vehicle',
        brief: 'one move a turn may go 2 or 3 times as far',
        full:
          'Once a turn, pay for a move and roll a d12: it goes one card length on 1 to 6, two' +
          ' on 7 to 11 and three on 12. Make that move next, or end the turn.',
      };
  }
}
