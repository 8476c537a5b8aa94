import type { Game } from '../../../engine/game.ts';
import { inventive } from '../../../inventions/inventive-game.ts';
import { whyNotBy } from '../../../kit/why.ts';
import { allows } from './allows.ts';
import { apply } from './apply.ts';
import { battleOf } from './deal.ts';
import { describe, describeResult, describeTogether, prompt } from './describe.ts';
import type { CarpetEvent } from './events.ts';
import { MOST_SIDES } from './field/layout.ts';
import { headStarts } from './head-starts.ts';
import { WORDS } from './inventions/words.ts';
import { checkInventedItems } from './kit.ts';
import { legalMoves } from './legal.ts';
import { moveInWords } from './move-words.ts';
import { formatMove, MOVE_FORMS, parseMove } from './moves.ts';
import { checkRules, OPTIONS, type CarpetRules } from './options.ts';
import {
  fromPosition,
  isMidTurn,
  pieces,
  toPosition,
  type CarpetPosition,
  type CarpetPositionInput,
} from './position.ts';
import { PRESETS } from './presets.ts';
import { rulebook } from './rulebook.ts';
import { fillSeats, SEAT_OPTIONS, type CarpetSeat } from './seats.ts';
import { clone, type CarpetState } from './state.ts';
import { seatsInBattle, teamOf } from './sides.ts';
import { checkBattlefield, start } from './start.ts';
import { toMove, view, type CarpetView } from './view.ts';

export type { CarpetEvent, FigureTag } from './events.ts';
export { defaultFollows, defaultLineUp } from './formation.ts';
export { centreOf, distance, hexesOf, hexName, hexNamed } from './hex.ts';
export { itemIcon, itemPower } from './item-powers.ts';
export { figureLabel, itemLabel, kindLabel, kindOfItem, kitOf } from './kit.ts';
export { enemyNamed, figureNamed, moveParts, type MoveParts } from './moves.ts';
export type { CarpetRules, Rank } from './options.ts';
export { attackOdds, costOf, figureNumbers, hexesInReach, landingsOf } from './stakes.ts';
export { coverOf, stakesOf, usedItems, type FigureNumbers } from './stakes.ts';
export { fieldIn } from './view.ts';
export type { CarpetView, FigureView, ItemView } from './view.ts';
export { whyNotTouched } from './allows.ts';

export interface CarpetTypes {
  readonly rules: CarpetRules;
  readonly seat: CarpetSeat;
  readonly state: CarpetState;
  readonly view: CarpetView;
  readonly event: CarpetEvent;
  readonly position: CarpetPosition;
  readonly positionInput: CarpetPositionInput;
}

const battle: Game<CarpetTypes> = {
  id: 'carpet',
  name: 'Carpet Battle',
  tagline: 'Line up your toys, grab the items and knock the other team over.',
  credit:
    "Skylanders Carpet Battle, or Benjie's Toy War, was made up by a father and his five-year-old son.",
  minutes: 20,
  seats: { min: 2, max: MOST_SIDES },
  brings: 'figures',
  revision: 1,
  options: OPTIONS,
  seatOptions: SEAT_OPTIONS,
  presets: PRESETS,
  moveForms: MOVE_FORMS,
  rulebook,

  checkRules(rules) {
    checkRules(rules);
    checkInventedItems(rules);
    checkBattlefield(rules);
  },
  headStarts,
  fillSeats,
  start,
  fromPosition,
  toPosition,
  isMidTurn,
  clone,

  toMove,
  result: (state) => state.result,
  seatsInPlay: seatsInBattle,
  teamOf,
  legalMoves,
  apply,

  formatMove,
  parseMove,
  whyNot: whyNotBy(allows),

  view,
  deal: battleOf,
  pieces,

  describe,
  describeTogether,
  moveInWords,
  describeResult,
  prompt,
  reveals: () => false,
};

export const carpet = inventive(battle, WORDS);
