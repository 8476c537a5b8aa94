// The app snaps to hexes. These are the same rules for a real floor, measured with a real card.

import { rule, ruling, table, type Chapter, type Rulebook } from '../../../engine/rulebook.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { kitOf } from '../rules/kit.ts';
import type { CarpetRules } from '../rules/options.ts';
import * as said from '../rules/sentences.ts';
import { floorPower, kindName, kindsInPlay, price, times } from './words.ts';

export function floorRulebook(rules: CarpetRules): Rulebook {
  return [
    teams(rules),
    settingUp(rules),
    aTurn(rules),
    fighting(rules),
    ...(kitOf(rules).itemIds.length > 0 ? [items(rules)] : []),
    winning(rules),
  ];
}

function teams(rules: CarpetRules): Chapter {
  return {
    title: 'The teams',
    entries: [
      rule('Each player picks a team. Any toy can fill any rank; big ones make good Bosses.'),
      table(
        ['Rank', 'How many', 'Move cost', 'Die', 'Hit on', 'Carries'],
        said
          .ranksInPlay(rules)
          .map((rank) => [
            capitalised(rank),
            rules[`${rank}Count`],
            rules[`${rank}MoveCost`],
            `d${rules[`${rank}Die`]}`,
            `${rules[`${rank}HitOn`]}+`,
            rules[`${rank}Carries`],
          ]),
      ),
      ruling('Before you start, agree which figures fight up close, and which have guns or wands.'),
      said.DAD_MODE,
    ],
  };
}

function settingUp(rules: CarpetRules): Chapter {
  const { rows, cardLength } = rules;
  // As far apart as the front rows are on screen.
  const between = Math.max(2, Math.round((rows - 3) / cardLength));
  const scatter = rules.wideScatter
    ? 'Scatter the items at random all over the middle half of the floor.'
    : 'Scatter the items across the middle.';
  return {
    title: 'Setting up',
    entries: [
      ruling('Toss for who lines up first. That player also takes the first turn.'),
      rule('Line the teams up at opposite ends of the floor.'),
      ruling(`Leave about ${between} card lengths between them.`),
      ...(kitOf(rules).itemIds.length > 0 ? [rule(scatter)] : []),
      said.MORE_SIDES,
      ...said.furniture(rules),
    ],
  };
}

function aTurn(rules: CarpetRules): Chapter {
  return {
    title: 'A turn',
    entries: [
      rule(`You have ${count(rules.actions, 'action point')}, to spend in any order.`),
      ...said.firstTurns(rules),
      rule(
        'Move (the rank’s cost): lay the card in front of a figure, and lift it as far as the ' +
          'other end, over any other figure.',
      ),
      rule(
        'Follow (free): standing Generals that touched a Boss, or Normals that touched a General, ' +
          'may go along when it moves. Put them down touching it.',
      ),
      ruling(
        rules.chainEscorts
          ? 'A General who follows a Boss brings its own Normals too.'
          : 'A General who follows a Boss leaves its own Normals behind.',
      ),
      rule(`Attack (${price(rules.attackCost)}): roll against an enemy in reach.`),
      rule(`Stand (${price(rules.standCost)}): a figure that is lying down gets up.`),
      ruling('Until then it can only pass items along. What it carries still works.'),
    ],
  };
}

function fighting(rules: CarpetRules): Chapter {
  return {
    title: 'Fighting',
    entries: [
      ruling(
        `Up close, bases must touch. A gun reaches ${count(rules.gunRange, 'card length')}. A wand ` +
          'reaches any distance in a straight line, if no standing figure is in the way.',
      ),
      rule(
        'Roll the attacker’s die. The target’s number or more is one hit, and twice that is two. ' +
          'A hit knocks a figure over, or removes one that is already down.',
      ),
      ...said.topRoll(rules),
      ruling(
        `A figure may attack ${times(rules.attacksPerFigure)} a turn at most. ` +
          (rules.woundsStay
            ? 'One that gets up is still wounded: the next hit removes it.'
            : 'One that gets up is as good as new.'),
      ),
    ],
  };
}

function items(rules: CarpetRules): Chapter {
  return {
    title: 'Items',
    entries: [
      rule('Take (free): a standing figure with room picks up an item that it touches.'),
      ...(rules.passesPerItem > 0
        ? [rule('Give (free): pass an item along a chain of touching friends to one with room.')]
        : []),
      said.passing(rules),
      ruling(
        'Items are never put down, and copies add up. A removed figure’s items stay where it fell.',
      ),
      table(
        ['Item', 'For the figure that carries it'],
        kindsInPlay(rules).map((kind) => [kindName(kind, rules), floorPower(kind, rules)]),
      ),
      rule('Knock a once-a-turn item over when it is used. Stand it up as the next turn starts.'),
      ...said.saves(rules),
      ...said.portal(rules),
      ...said.stallWarning(rules),
    ],
  };
}

function winning(rules: CarpetRules): Chapter {
  return {
    title: 'Winning',
    entries: [rule('Remove every enemy figure and you win.'), said.turnLimit(rules)],
  };
}
