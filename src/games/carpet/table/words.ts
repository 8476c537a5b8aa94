import type { Weapon } from '../../../collection/toy.ts';
import { has } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import {
  attackOdds,
  enemyNamed,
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
  type CarpetRules,
  type CarpetView,
  type FigureView,
} from '../rules/index.ts';
import { stateOf } from '../rules/deal.ts';
import type { Blow } from '../rules/hits.ts';
import { ATTACK_VERBS, signed } from '../rules/move-words.ts';
import { isRationed } from '../rules/state.ts';
import { singleUseItems, slowedBy } from '../rules/turn.ts';
import type { ThrowWords } from '../../../web/tables/table.ts';
import { figureOf, teamOf, type FigureRef, type Piece } from './pieces.ts';
import { isTeamMate } from './sides.ts';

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

/** It lies prone, and will not be ready again next turn. */
export function isUsedUp(view: CarpetView, id: string): boolean {
  const state = stateOf(view);
  return has(state.used & singleUseItems(state), state.kit.itemIds.indexOf(id));
}

export function explainItem(view: CarpetView, id: string): string {
  const { used } = must(view.items.find((item) => item.id === id));
  const when = isUsedUp(view, id) ? ' up' : used && ' this turn';
  const note = isUsed(view, id) ? ` It has been used${when || ''}.` : '';
  return `${itemName(view, id)}: ${itemPower(kindOfItem(id), view.rules).full}${note}`;
}

export function nameOf({ id, toy }: FigureView): string {
  return toy?.name ?? figureLabel(id);
}

/** "Rex"; or "Ana's Rex" for another side's figure, where there is more than one other side. */
export function ownedName(view: CarpetView, figure: FigureRef, names: Names): string {
  const name = nameOf(figureOf(view, figure));
  const isPlain = view.seats.length === 2 || figure.seat === view.seat;
  return isPlain ? name : `${names.whose(figure.seat)} ${name}`;
}

/** For a screen reader: "Your Twirl, General 1, gun, on g5, prone, carrying the blade". */
export function labelOf(view: CarpetView, piece: Piece, names: Names): string {
  return [
    sentence(`${names.whose(piece.seat)} ${nameOf(piece)}`),
    isTeamMate(view, piece.seat) && 'a team-mate',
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
  { weapon, own }: Piece,
  { weaponReach }: FigureNumbers,
): string {
  if (weapon === 'melee') {
    return `It hits what ${weaponReach === 1 ? 'it touches' : `is within ${weaponReach} hexes`}`;
  }
  const lengths = count(Math.floor(weaponReach / rules.cardLength), 'card length');
  if (weapon === 'gun') return `Its gun shoots ${lengths}`;
  return `Its wand shoots ${own?.range ? lengths : 'any distance'} ${wandSightInWords(rules)}`;
}

export function wandSightInWords({ wandSight }: CarpetRules): string {
  const lines = wandSight === 'lines' ? ', but only along the six straight lines of hexes' : '';
  return `if nobody is in the way${lines}`;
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

/** "Rolls d8, hit on 5+, moves for 2", with any move and range of its own. */
export function numbersInBrief(view: CarpetView, { seat, id, own }: Piece): string {
  const numbers = figureNumbers(view, seat, id);
  const stride = own?.move ? `${count(own.move, 'card')} ` : '';
  const range = own?.range ? `, range ${own.range}` : '';
  return `Rolls ${dieInWords(numbers)}, hit on ${numbers.hitOn}+, moves ${stride}for ${numbers.moveCost}${range}`;
}

export function explainFigure(view: CarpetView, piece: Piece, names: Names): string {
  const numbers = figureNumbers(view, piece.seat, piece.id);
  const ally = isTeamMate(view, piece.seat) ? ', and a team-mate' : '';
  const stride = piece.own?.move ? `${count(piece.own.move, 'card length')} ` : '';
  const hurt = piece.prone ? 'prone' : 'wounded';
  return [
    sentence(`${ownedName(view, piece, names)} is a ${capitalised(piece.rank)}${ally}.`),
    `${reachInWords(view, piece, numbers)}.`,
    `It rolls a ${dieInWords(numbers)}, and is hit on ${numbers.hitOn} or more.`,
    `It moves ${stride}for ${count(numbers.moveCost, 'point')}, and can carry ${count(numbers.carries, 'item')}.`,
    piece.wounded && `It is ${hurt}: one more hit removes it.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The points that a slow start keeps from the turn that is being played. */
export function pointsWithheld({ rules, seats, turnNumber }: CarpetView): number {
  return slowedBy(rules, seats.length, turnNumber);
}

/** "2 points fewer" and "only one item", where the turn that is being played has either. */
export function firstTurnLimits(view: CarpetView): string[] {
  const withheld = pointsWithheld(view);
  return [
    ...(withheld > 0 ? [`${count(withheld, 'point')} fewer`] : []),
    ...(isRationed(stateOf(view)) ? ['only one item'] : []),
  ];
}

export function explainPoints(view: CarpetView): string {
  const { rules } = view;
  const limits = listed(firstTurnLimits(view));
  const lead = limits ? `To make up for going early, this turn gets ${limits}.` : 'Action points.';
  const hasOwn = teamOf(view, view.turn).some(({ own }) => own?.moveCost);
  const moves = `${rules.normalMoveCost} for a Normal, ${rules.generalMoveCost} for a General and ${rules.bossMoveCost} for a Boss`;
  return `${lead} An attack costs ${rules.attackCost}, and standing up ${rules.standCost}. A move ${hasOwn ? 'usually ' : ''}costs ${moves}.`;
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
export function describeThrow(
  view: CarpetView,
  move: string,
  _: unknown,
  names: Names,
): ThrowWords {
  const parts = moveParts(move);
  if (parts.verb !== 'drive' && parts.verb !== 'attack') return FOR_AN_INVENTION;
  const thrower = figureOf(view, { seat: view.turn, id: parts.figure });
  if (parts.verb === 'drive') {
    const needs =
      figureNumbers(view, view.turn, thrower.id).leastDrive === 1
        ? '7 or more goes twice as far, and 12 three times as far'
        : '7 or more goes one card length further, and 12 two';
    return { what: `${nameOf(thrower)} drives`, needs };
  }

  const enemy = ownedName(view, enemyNamed(view.turn, parts.enemy), names);
  const what = `${nameOf(thrower)} ${ATTACK_VERBS[thrower.weapon].present} ${enemy}`;
  const odds = attackOdds(view, thrower.id, parts.enemy);
  if (!odds.oneHit) return { what, needs: 'No number is high enough to hit' };
  const needs = landingsOf(odds).map(({ roll, outcome, spends }) => {
    const deed = spends ? `uses up its ${spends}` : BLOWS[outcome];
    return `${roll}${roll < odds.die ? ' or more' : ''} ${deed}`;
  });
  return { what, needs: needs.join(', and ') };
}
