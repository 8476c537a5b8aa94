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
  kitOf,
  landingsOf,
  moveParts,
  usedItems,
  type FigureNumbers,
  type CarpetView,
  type FigureView,
} from '../rules/index.ts';
import type { Blow } from '../rules/hits.ts';
import { ATTACK_VERBS, signed } from '../rules/move-words.ts';
import type { ThrowWords } from '../../../web/tables/table.ts';
import { teamOf, type Piece } from './pieces.ts';

export const WEAPON_ICONS: Readonly<Record<Weapon, string>> = {
  melee: 'boxing-glove',
  gun: 'ray-gun',
  wand: 'fairy-wand',
};

/** "the armour", to fit in a sentence. */
export function itemInWords({ rules }: CarpetView, id: string): string {
  return itemLabel(id, kitOf(rules).itemNames);
}

/** "Armour" or "Armour 2". */
export function itemName(view: CarpetView, id: string): string {
  return capitalised(itemInWords(view, id).replace(/^the /, ''));
}

export function isUsed(view: CarpetView, id: string): boolean {
  return usedItems(view).includes(id);
}

export function explainItem(view: CarpetView, id: string): string {
  const { used } = must(view.items.find((item) => item.id === id));
  const note = isUsed(view, id) ? ` It has been used${used ? ' this turn' : ''}.` : '';
  return `${itemName(view, id)}: ${itemPower(kindOfItem(id), view.rules).full}${note}`;
}

export function nameOf({ id, toy }: FigureView): string {
  return toy?.name ?? figureLabel(id);
}

/** For a screen reader: "Your Twirl, General 1, gun, on g5, prone, carrying the blade". */
export function labelOf(view: CarpetView, piece: Piece, names: Names): string {
  return [
    sentence(`${names.whose(piece.seat)} ${nameOf(piece)}`),
    piece.toy && figureLabel(piece.id),
    piece.weapon,
    `on ${piece.at}`,
    piece.prone ? 'prone' : piece.wounded && 'wounded',
    piece.items.length > 0 && `carrying ${listed(piece.items.map((id) => itemInWords(view, id)))}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function reachInWords(
  { rules }: CarpetView,
  weapon: Weapon,
  { weaponReach }: FigureNumbers,
): string {
  if (weapon === 'melee') {
    return `It hits what ${weaponReach === 1 ? 'it touches' : `is within ${weaponReach} hexes`}`;
  }
  if (weapon === 'gun') {
    return `Its gun shoots ${count(Math.floor(weaponReach / rules.cardLength), 'card length')}`;
  }
  return `Its wand shoots ${rules.wandSight === 'lines' ? 'along any clear line of hexes' : 'whatever it can see'}`;
}

export function dieInWords({
  die,
  bonus,
}: {
  readonly die: number;
  readonly bonus: number;
}): string {
  return bonus === 0 ? `d${die}` : `d${die} ${signed(bonus)}`;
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
    `${reachInWords(view, piece.weapon, numbers)}, with a ${dieInWords(numbers)}.`,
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
  warded: 'is cancelled',
  felled: 'knocks it down',
  restored: 'is survived',
  removed: 'knocks it out',
};

const FOR_AN_INVENTION: ThrowWords = {
  what: 'An invention needs a throw',
  needs: 'Its card says what each result does',
};

/** For a real die. Blades and armour are counted in, so the numbers are those on its faces. */
export function describeThrow(view: CarpetView, move: string): ThrowWords {
  const parts = moveParts(move);
  const find = (seat: Seat, id: string): FigureView =>
    must(teamOf(view, seat).find((figure) => figure.id === id));
  if (parts.verb === 'end') return FOR_AN_INVENTION;
  const thrower = find(view.turn, parts.figure);
  if (parts.verb === 'drive') {
    const needs =
      figureNumbers(view, view.turn, thrower.id).leastDrive === 1
        ? '7 or more goes twice as far, and 12 three times as far'
        : '7 or more goes one card length further, and 12 two';
    return { what: `${nameOf(thrower)} drives`, needs };
  }
  if (parts.verb !== 'attack') return FOR_AN_INVENTION;

  const enemy = find(1 - view.turn, parts.enemy);
  const what = `${nameOf(thrower)} ${ATTACK_VERBS[thrower.weapon].present} ${nameOf(enemy)}`;
  const odds = attackOdds(view, thrower.id, enemy.id);
  if (!odds.oneHit) return { what, needs: 'No number is high enough to hit' };
  const needs = landingsOf(odds).map(({ roll, outcome, spends }) => {
    const deed = spends ? `uses up its ${spends}` : BLOWS[outcome];
    return `${roll}${roll < odds.die ? ' or more' : ''} ${deed}`;
  });
  return { what, needs: needs.join(', and ') };
}
