import type { Game } from '../../../engine/game.ts';
import { apply } from './apply.ts';
import { idsOf } from './cards.ts';
import { deal } from './deal.ts';
import { describe, describeResult, type ChallengeEvent } from './events.ts';
import { legalMoves } from './legal.ts';
import { moveInWords } from './move-words.ts';
import { MOVE_FORMS, disguiseMove, formatMove, parseMove } from './notation.ts';
import { OPTIONS, PRESETS, type ChallengeRules } from './options.ts';
import {
  MOST_SEATS,
  fromPosition,
  toPosition,
  type ChallengePosition,
  type ChallengePositionInput,
} from './position.ts';
import { rulebook } from './rulebook.ts';
import { SEAT_OPTIONS, fillSeats, type ChallengeSeat } from './seats.ts';
import { start } from './setup.ts';
import { clone, toMove, type ChallengeState } from './state.ts';
import { prompt, view, type ChallengeView } from './view.ts';
import { whyNot } from './why-not.ts';

export interface ChallengeTypes {
  readonly rules: ChallengeRules;
  readonly seat: ChallengeSeat;
  readonly state: ChallengeState;
  readonly view: ChallengeView;
  readonly event: ChallengeEvent;
  readonly position: ChallengePosition;
  readonly positionInput: ChallengePositionInput;
}

export const challenge: Game<ChallengeTypes> = {
  id: 'challenge',
  name: 'Challenge',
  tagline: 'Name a stat, lay a toy face down, and dare a rival to beat it.',
  credit: 'Based on the Skylanders Challenge card game, posted on the darkSpyro forum.',
  minutes: 5,
  seats: { min: 2, max: MOST_SEATS },
  brings: 'stat-cards',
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
  seatsInPlay: (state) => state.seats.flatMap(({ out }, seat) => (out ? [] : [seat])),
  legalMoves,
  apply,

  formatMove,
  disguiseMove,
  parseMove,
  whyNot,

  view,
  deal,
  pieces: ({ seats, catalogue }) =>
    seats.flatMap(({ deck, resting }, seat) =>
      idsOf(catalogue, [...deck, ...resting]).map((id) => `${seat}:${id}`),
    ),

  describe,
  moveInWords,
  describeResult,
  prompt,
  reveals: (event) => event.type === 'battle',
};
