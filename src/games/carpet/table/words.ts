import { STARTER_ITEMS } from '../../../collection/starter.ts';
import type { Weapon } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import {
  attackOdds,
  figureLabel,
  figureNumbers,
  itemLabel,
  itemPower,
  kindOfItem,
  moveParts,
  type CarpetRules,
  type CarpetView,
  type FigureView,
} from '../rules/index.ts';
import type { Blow } from '../rules/combat.ts';
import { ATTACK_VERBS } from '../rules/move-words.ts';
import type { ThrowWords } from '../../../web/tables/table.ts';
import { teamOf, type Piece } from './pieces.ts';

export const WEAPON_ICONS: Readonly<Record<Weapon, string>> = {
  melee: 'boxing-glove',
  gun: 'ray-gun',
  wand: 'fairy-wand',
};

export function itemIcon(id: string): string | undefined {
  return STARTER_ITEMS.find(({ effect }) => effect === kindOfItem(id))?.icon;
}

/** "Armour" or "Armour 2". */
export function itemName(id: string): string {
  return capitalised(itemLabel(id).replace(/^the /, ''));
}

export function isUsed(view: CarpetView, id: string): boolean {
  return must(view.items.find((item) => item.id === id)).used;
}

export function explainItem(view: CarpetView, id: string): string {
  const used = isUsed(view, id) ? ' It has been used this turn.' : '';
  return `${itemName(id)}: ${itemPower(kindOfItem(id), view.rules).full}${used}`;
}

export function nameOf({ id, toy }: FigureView): string {
  return toy?.name ?? figureLabel(id);
}

/** For a screen reader: "Your Twirl, General 1, gun, on g5, prone, carrying the blade". */
export function labelOf(piece: Piece, names: Names): string {
  return [
    sentence(`${names.whose(piece.seat)} ${nameOf(piece)}`),
    piece.toy && figureLabel(piece.id),
    piece.weapon,
    `on ${piece.at}`,
    piece.prone ? 'prone' : piece.wounded && 'wounded',
    piece.items.length > 0 && `carrying ${listed(piece.items.map(itemLabel))}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function reachInWords(weapon: Weapon, rules: CarpetRules): string {
  if (weapon === 'melee') return 'It hits what it touches';
  if (weapon === 'gun') return `Its gun shoots ${count(rules.gunRange, 'card length')}`;
  return `Its wand shoots ${rules.wandSight === 'lines' ? 'along any clear line of hexes' : 'whatever it can see'}`;
}

export function dieInWords({
  die,
  bonus,
}: {
  readonly die: number;
  readonly bonus: number;
}): string {
  return bonus > 0 ? `d${die} + ${bonus}` : `d${die}`;
}

/** "Rolls d8, hit on 5+, moves for 2". */
export function numbersInBrief(view: CarpetView, { seat, id }: Piece): string {
  const numbers = figureNumbers(view, seat, id);
  return `Rolls ${dieInWords(numbers)}, hit on ${numbers.hitOn}+, moves for ${numbers.moveCost}`;
}

export function explainFigure(view: CarpetView, piece: Piece): string {
  const numbers = figureNumbers(view, piece.seat, piece.id);
  const hurt = piece.prone ? 'prone' : 'wounded';
  return [
    `${nameOf(piece)} is a ${capitalised(piece.rank)}.`,
    `${reachInWords(piece.weapon, view.rules)}, with a ${dieInWords(numbers)}.`,
    `It is hit on ${numbers.hitOn} or more, moves for ${count(numbers.moveCost, 'point')} and can carry ${count(numbers.carries, 'item')}.`,
    piece.wounded && `It is ${hurt}: one more hit removes it.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function explainPoints({ rules }: CarpetView): string {
  const moves = `${rules.normalMoveCost} for a Normal, ${rules.generalMoveCost} for a General and ${rules.bossMoveCost} for a Boss`;
  return `Action points. An attack costs ${rules.attackCost}, and standing up ${rules.standCost}. A move costs ${moves}.`;
}

const BLOWS: Readonly<Record<Blow, string>> = {
  warded: 'uses up its ward',
  felled: 'knocks it down',
  restored: 'uses up its potion',
  removed: 'knocks it out',
};

/** For a real die. Blades and armour are counted in, so the numbers are those on its faces. */
export function describeThrow(view: CarpetView, move: string): ThrowWords {
  const parts = moveParts(move);
  const find = (seat: Seat, id: string | null): FigureView =>
    must(teamOf(view, seat).find((figure) => figure.id === id));
  const thrower = find(view.turn, 'figure' in parts ? parts.figure : null);
  if (parts.verb !== 'attack') {
    const needs = '7 or more goes twice as far, and 12 three times as far';
    return { what: `${nameOf(thrower)} drives`, needs };
  }

  const enemy = find(1 - view.turn, parts.enemy);
  const what = `${nameOf(thrower)} ${ATTACK_VERBS[thrower.weapon].present} ${nameOf(enemy)}`;
  const { die, oneHit, twoHits } = attackOdds(view, thrower.id, enemy.id);
  if (!oneHit) return { what, needs: 'No number is high enough to hit' };
  const ways = twoHits && twoHits.outcome !== oneHit.outcome ? [oneHit, twoHits] : [oneHit];
  const needs = ways.map(
    ({ roll, outcome }) => `${roll}${roll < die ? ' or more' : ''} ${BLOWS[outcome]}`,
  );
  return { what, needs: needs.join(', and ') };
}
