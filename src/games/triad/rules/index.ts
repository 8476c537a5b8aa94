import type { Game } from '../../../engine/game.ts';
import { deal } from './deal.ts';
import { describe, describeResult, type TriadEvent } from './events.ts';
import { moveInWords } from './move-words.ts';
import { legalMoves, whyNot } from './moves.ts';
import { disguiseMove, formatMove, MOVE_FORMS, parseMove } from './notation.ts';
import { OPTIONS, PRESETS, SEAT_OPTIONS, type TriadRules, type TriadSeat } from './options.ts';
import {
  fromPosition,
  pieces,
  toPosition,
  type TriadPosition,
  type TriadPositionInput,
} from './position.ts';
import { rulebook } from './rulebook.ts';
import { fillSeats, start } from './setup.ts';
import { clone, type TriadState } from './state.ts';
import { apply } from './turn.ts';
import { prompt, toMove, view, type TriadView } from './view.ts';

export type { CaptureRule } from './captures.ts';
export { HAND_SIZE, type TriadCard } from './cards.ts';
export { describeCapture, RULE_NAMES, type Capture, type TriadEvent } from './events.ts';
export { partsOf, type MoveParts } from './notation.ts';
export type { TriadRules, TriadSeat } from './options.ts';
export { whereIs } from './places.ts';
export { boostText, describeRanks, previewOf, stakesOf, type Preview } from './stakes.ts';
export type { PlacedCard, TriadSeatView, TriadView } from './view.ts';

export interface TriadTypes {
  readonly rules: TriadRules;
  readonly seat: TriadSeat;
  readonly state: TriadState;
  readonly view: TriadView;
  readonly event: TriadEvent;
  readonly position: TriadPosition;
  readonly positionInput: TriadPositionInput;
}

export const triad: Game<TriadTypes> = {
  id: 'triad',
  name: 'Triad',
  tagline: 'Nine cells, four ranks a card: turn over more than your rival does.',
  credit:
    'Triple Triad is the card game of Final Fantasy VIII. ' +
    'A reader of the Challenge thread played it with toy cards.',
  minutes: 3,
  seats: { min: 2, max: 2 },
  brings: 'ranked-cards',
  revision: 1,
  options: OPTIONS,
  seatOptions: SEAT_OPTIONS,
  presets: PRESETS,
  moveForms: MOVE_FORMS,
  rulebook,

  fillSeats,
  start,
  fromPosition,
  toPosition,
  clone,

  toMove,
  result: (state) => state.result,
  legalMoves,
  apply,

  formatMove,
  disguiseMove,
  parseMove,
  whyNot,

  view,
  deal,
  pieces,

  describe,
  moveInWords,
  describeResult,
  prompt,
  reveals: (event) => event.type === 'showed',
};
