// The rules that read the same on screen and on a real floor, for both rule books.

import { departure, rule, ruling, table, type Entry } from '../../../engine/rulebook.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import { drawingIn, fieldOf } from './field/field.ts';
import { COVER, FURNITURE, type FurnitureKind } from './field/furniture.ts';
import { MOST_SIDES } from './field/layout.ts';
import { SAVES } from './kit.ts';
import { FREE_PASSING, RANKS, type CarpetRules, type Rank } from './options.ts';
import { slowedBy } from './turn.ts';

export function ranksInPlay(rules: CarpetRules): Rank[] {
  return RANKS.filter((rank) => rules[`${rank}Count`] > 0);
}

export const MORE_SIDES = ruling(
  'Three or four sides start evenly round the edge and go round in turn. Sides may team up: ' +
    'team-mates win together, but do not escort each other or share items.',
);

export const DAD_MODE = rule(
  'Dad mode: agree on other numbers of figures for a side, or settle any figure’s die, number ' +
    'to be hit, move and range by looking at it.',
);

export function turnLimit(rules: CarpetRules): Entry {
  const turns = count(rules.turnLimit, 'turn');
  return ruling(`If nobody has won after ${turns}, counting every side’s, the game is a draw.`);
}

export function firstTurns(rules: CarpetRules): Entry[] {
  const pointsAt = (sides: number, turn: number): number =>
    Math.max(0, rules.actions - slowedBy(rules, sides, turn));
  const opening = (sides: number): string =>
    listed(Array.from({ length: sides }, (_, turn) => String(pointsAt(sides, turn + 1))));
  const limits = [
    rules.slowStart > 0 && `has only ${count(pointsAt(2, 1), 'point')}`,
    rules.oneItemFirst && 'may pick up only one item',
  ].filter((limit) => limit !== false);
  if (limits.length === 0) return [];

  const crowded = [
    rules.slowStart > 0 &&
      `Three sides begin with ${opening(3)} points, and four with ${opening(MOST_SIDES)}.`,
    rules.oneItemFirst && 'With more sides, all but the last may pick up only one item.',
  ].filter(Boolean);
  return [departure(`On the very first turn, a side ${listed(limits)}. ${crowded.join(' ')}`)];
}

export function topRoll(rules: CarpetRules): Entry[] {
  return rules.topRollHits ? [departure('The highest number on a die always hits.')] : [];
}

export function passing({ passesPerItem: passes }: CarpetRules): Entry {
  if (passes === FREE_PASSING) return rule('Items may be passed as often as you like.');
  const limit =
    passes === 0
      ? 'Items may not be passed on.'
      : `Each item may be passed only ${passes === 1 ? 'once' : `${passes} times`} a turn.`;
  return departure(`${limit} The author lets them pass freely.`);
}

export function portal({ items, portalMoves, teleportCost }: CarpetRules): Entry[] {
  const limits = [
    portalMoves === 'carrier' && 'moves only its carrier',
    teleportCost > 0 && `costs ${count(teleportCost, 'point')}`,
  ].filter((limit) => limit !== false);
  if (!items.includes('portal') || limits.length === 0) return [];
  return [
    departure(
      `A portal ${listed(limits)}. The author’s moves any one figure, and he names no cost.`,
    ),
  ];
}

function savesIn({ items }: CarpetRules): string[] {
  return SAVES.filter((kind) => items.some((item) => item === kind));
}

export function saves(rules: CarpetRules): Entry[] {
  const kinds = listed(savesIn(rules), 'or');
  if (kinds === '' || rules.savesWork === 'each-turn') return [];
  const whose = rules.savesWork === 'once' ? '' : ' on a side’s last figure';
  return [departure(`A used ${kinds}${whose} stays down. The author’s work every turn.`)];
}

/** For rules under which a lone figure can keep a lost game from ending. */
export function stallWarning(rules: CarpetRules): Entry[] {
  const ranks = ranksInPlay(rules);
  const [toughest, weakest] = [ranks[0], ranks.at(-1)];
  if (!toughest || !weakest || rules[`${toughest}Carries`] === 0) return [];
  const [tough, weak] = [capitalised(toughest), capitalised(weakest)];

  const hasArmour = rules.items.includes('armour') && rules.armourBonus > 0;
  const guards = [...(hasArmour ? ['armour'] : []), ...savesIn(rules)];
  const holdsOut = rules.savesWork === 'each-turn' && savesIn(rules).length > 0;
  const isUnhittable =
    hasArmour &&
    !rules.topRollHits &&
    rules[`${toughest}HitOn`] + rules.armourBonus > rules[`${weakest}Die`];
  const dangers = [
    holdsOut &&
      `a ${tough} with ${listed(guards)} can just stand up each turn, and stall to a draw`,
    isUnhittable && `a ${weak}’s die can never hit a ${tough} with armour`,
  ].filter((danger) => danger !== false);
  if (dangers.length === 0) return [];
  return [ruling(`Beware: ${dangers.join('; and ')}. The Fair fight rules prevent that.`)];
}

/** Such as "Blocks moving and shooting." */
export function furnitureEffect({ blocksMoving, blocksShooting, cover }: FurnitureKind): string {
  const blocks = [blocksMoving && 'moving', blocksShooting && 'shooting'].filter(
    (what) => what !== false,
  );
  const where = cover === 'on' ? 'on it' : 'just behind it';
  return [
    blocks.length > 0 && `Blocks ${listed(blocks)}.`,
    cover && `Cover: a figure ${where} is ${COVER} harder to shoot.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function furniture(rules: CarpetRules): Entry[] {
  const pieces = fieldOf(rules, drawingIn(rules).sides).furniture;
  const kinds = [...new Set(pieces.map(({ kind }): FurnitureKind => FURNITURE[kind]))];
  if (kinds.length === 0) return [];
  const effects = [...new Set(kinds.map(furnitureEffect))];
  const having = (effect: string): string[] =>
    kinds.filter((kind) => furnitureEffect(kind) === effect).map(({ name }) => name);
  return [
    ruling(
      'Measure a move round whatever blocks it. Cover does not help against a figure that touches.',
    ),
    table(
      ['Furniture', 'What it does'],
      effects.map((effect) => [having(effect).join(', '), effect]),
    ),
  ];
}
