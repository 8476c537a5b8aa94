import { starsRule } from '../../../engine/head-start.ts';
import { ITEM_EFFECTS } from '../../../collection/toy.ts';
import { rule, ruling, table, type Chapter, type Rulebook } from '../../../engine/rulebook.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import { drawingIn, fieldOf } from './field/field.ts';
import { itemRowsOf } from './field/layout.ts';
import { columnName } from './hex.ts';
import { itemPower } from './item-powers.ts';
import { figureLabel, kitOf } from './kit.ts';
import { FREE_PASSING, type CarpetRules } from './options.ts';
import { gunReach } from './reach.ts';
import { STARS_EFFECT } from './seats.ts';
import * as said from './sentences.ts';

const hexes = (amount: number): string => count(amount, 'hex', 'hexes');
const points = (amount: number): string => (amount === 0 ? 'free' : count(amount, 'point'));

export function rulebook(rules: CarpetRules): Rulebook {
  return [
    theBattle(rules),
    theTeams(rules),
    settingUp(rules),
    aTurn(rules),
    fighting(rules),
    ...(kitOf(rules).itemIds.length > 0 ? [theItems(rules)] : []),
  ];
}

function theBattle(rules: CarpetRules): Chapter {
  const { columns, rows } = fieldOf(rules, drawingIn(rules).sides);
  return {
    title: 'The battle',
    entries: [
      rule('Two teams of toys meet on the carpet. Remove every enemy figure and you win.'),
      rule('Distances are measured with an index card.'),
      ruling(
        `Our carpet is made of hexes, each as wide as a figure's base: ${columns} ` +
          `columns (a to ${columnName(columns - 1)}) by ${rows} rows. The card is` +
          ` ${hexes(rules.cardLength)} long and ${rules.cardWidth} wide. A hex holds one ` +
          'figure, and figures on neighbouring hexes touch.',
      ),
      ...said.furniture(rules),
      said.turnLimit(rules),
    ],
  };
}

function theTeams(rules: CarpetRules): Chapter {
  const ranks = said.ranksInPlay(rules);
  const armed = kitOf(rules)
    .roles.filter((role) => role.defaultWeapon !== 'melee')
    .map((role) => `${figureLabel(role.id)} has a ${role.defaultWeapon}`);
  const usual = listed([...armed, `${armed.length > 0 ? 'the rest' : 'all'} fight in melee`]);
  return {
    title: 'The teams',
    entries: [
      rule(
        'Any toy can fill any rank. Giants make good Bosses, and toys with swappable halves make good Generals.',
      ),
      table(
        ['Rank', 'In a team', 'Move cost', 'Die', 'Hit on', 'Carries'],
        ranks.map((rank) => [
          capitalised(rank),
          rules[`${rank}Count`],
          rules[`${rank}MoveCost`],
          `d${rules[`${rank}Die`]}`,
          rules[`${rank}HitOn`],
          rules[`${rank}Carries`],
        ]),
      ),
      ruling(
        `Agree on each figure's weapon before you start: melee, a gun or a wand. Unless you choose otherwise, ${usual}.`,
      ),
      said.DAD_MODE,
      ruling(`${starsRule(STARS_EFFECT)} A side may also have its own action points.`),
    ],
  };
}

function settingUp(rules: CarpetRules): Chapter {
  const { rows, drawing } = fieldOf(rules, drawingIn(rules).sides);
  const isMarkedOut = drawing.sides > 2 || drawing.starts.size > 0;
  const areItemsPlaced = drawing.sides > 2 || drawing.scatter !== null || drawing.items.size > 0;
  const items = kitOf(rules).itemIds;
  const depth = rules.wideScatter ? itemRowsOf(rows, true) : 'three';
  const scatter = areItemsPlaced
    ? `Then put ${count(items.length, 'item')} where the battlefield says, one to a hex. ` +
      'Those with no place of their own land at random in its area for items.'
    : `Then scatter ${count(items.length, 'item')} at random over the middle ${depth} rows, one to a hex.`;
  return {
    title: 'Setting up',
    entries: [
      rule(
        isMarkedOut
          ? 'Each team lines up in its own starting area.'
          : `The teams line up at opposite ends: one on rows 1 and 2, the other on rows ${rows - 1} and ${rows}.`,
      ),
      ruling(
        'Toss for who goes first. That side lines up its whole team (Bosses, then Generals,' +
          ' then Normals) before the other does, and takes the first turn.',
      ),
      ...(items.length > 0 ? [rule(scatter)] : []),
      said.MORE_SIDES,
    ],
  };
}

function aTurn(rules: CarpetRules): Chapter {
  return {
    title: 'A turn',
    entries: [
      rule(
        `You have ${count(rules.actions, 'action point')}. Spend them in any order, on any ` +
          'figures, and end your turn when you like. Points do not carry over.',
      ),
      ...said.firstTurns(rules),
      rule(
        "Move (the rank's cost): lift a figure over any other, to a free hex up " +
          `to one card length (${hexes(rules.cardLength)}) away.`,
      ),
      rule(
        'Follow (free): Generals escort a Boss, and Normals escort a General. Straight ' +
          'after a move, each standing escort that was touching the mover may go to any free ' +
          'hex that touches it now. Each follows once at most, and doing anything but ' +
          'following or taking an item ends the chance.',
      ),
      ruling(
        rules.chainEscorts
          ? 'A General who follows a Boss brings its own Normals in the same way. A Normal that touched two such Generals may join either.'
          : 'A General who follows a Boss leaves its own Normals behind.',
      ),
      rule(`Attack (${points(rules.attackCost)}): roll against an enemy that your weapon reaches.`),
      rule(`Stand (${points(rules.standCost)}): a prone figure gets up.`),
      ruling(
        'A prone figure can do nothing else, except give, receive and pass along items. What it carries still works.',
      ),
    ],
  };
}

function fighting(rules: CarpetRules): Chapter {
  const wand =
    rules.wandSight === 'lines'
      ? 'along the six straight lines of hexes, unless a standing figure of either side is between'
      : "in any direction, unless the shot passes less than half a hex from a standing figure's centre";
  return {
    title: 'Fighting',
    entries: [
      ruling(
        'Melee hits what it touches. A gun hits anything within ' +
          `${count(rules.gunRange, 'card length')} (${hexes(gunReach(rules))}). A wand hits ` +
          `at any distance ${wand}.`,
      ),
      rule(
        "Roll the attacker's die. The target's number or more is one hit, and twice that " +
          'number or more is two. One hit knocks a standing figure prone, and a hit on a ' +
          'prone figure removes it.',
      ),
      ...said.topRoll(rules),
      ruling("Hits land one at a time. A removed figure's items fall on its hex."),
      ruling(`Each figure may make ${count(rules.attacksPerFigure, 'attack')} a turn at most.`),
      ruling(
        rules.woundsStay
          ? 'A figure that stands up keeps its wound, so the next hit removes it.'
          : 'A figure that stands up is as good as new.',
      ),
    ],
  };
}

function theItems(rules: CarpetRules): Chapter {
  const kinds = ITEM_EFFECTS.filter((kind) => rules.items.includes(kind));
  const rulings: Partial<Record<string, string>> = {
    portal: 'No escorts follow through a portal.',
    clock: 'A clock counts only if you hold it when your turn starts.',
    potion: 'When a potion is drunk, any other hit from the same roll is lost.',
  };
  const rows = kinds.map((kind) => {
    const { looksLike, full } = itemPower(kind, rules);
    return [capitalised(kind), looksLike, full];
  });
  return {
    title: 'Items',
    entries: [
      rule(
        'Take (free): a standing figure with room picks up an item on its own hex or a touching one. Items on the floor block nothing.',
      ),
      rule(
        'Give (free): pass an item to a friend with room, if a chain of touching friends joins the two.',
      ),
      said.passing(rules),
      ...(rules.passesPerItem === FREE_PASSING
        ? [ruling(`So that a turn ends, the screen stops at ${FREE_PASSING} passes of one item.`)]
        : []),
      ruling('An item can never be put down. Copies of an item add up.'),
      ...(rows.length > 0 ? [table(['Item', 'Looks like', 'What it does'], rows)] : []),
      rule(
        "Lay a once-a-turn item down when it is used. Wherever it is, it stands up again when either side's next turn starts.",
      ),
      ...said.saves(rules),
      ...said.portal(rules),
      ...kinds.flatMap((kind) => rulings[kind] ?? []).map(ruling),
      ...said.stallWarning(rules),
    ],
  };
}
