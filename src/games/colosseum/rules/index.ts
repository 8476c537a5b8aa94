import type { Game } from '../../../engine/game.ts';
import { inventive } from '../../../inventions/inventive-game.ts';
import { whyNotBy } from '../../../kit/why.ts';
import { allows } from './allows.ts';
import { apply } from './apply.ts';
import { deal } from './deal.ts';
import { describe, describeResult } from './describe.ts';
import { reveals } from './events.ts';
import { headStarts } from './head-starts.ts';
import { WORDS } from './inventions/words.ts';
import { legalMoves } from './legal.ts';
import { moveInWords } from './move-words.ts';
import { formatMove, MOVE_FORMS, parseMove, READY, verbIn } from './moves.ts';
import { OPTIONS, PRESETS, SEAT_OPTIONS } from './options.ts';
import { fromPosition, isMidTurn, toPosition, withNoneBeaten } from './position.ts';
import { prompt } from './prompt.ts';
import { rulebook } from './rulebook.ts';
import { start } from './setup.ts';
import { clone, pieces, toMove } from './state.ts';
import type { ColosseumTypes } from './types.ts';
import { view } from './view.ts';

export type { ColosseumEvent } from './events.ts';
export type { ColosseumRules } from './options.ts';
export type { ColosseumTypes, ColosseumView, CreatureView, SideView, Status } from './types.ts';

const own: Game<ColosseumTypes> = {
  id: 'colosseum',
  name: 'Colosseum',
  tagline: 'A creature duel with an ordinary pack of cards.',
  credit: 'By Enrique Santos and Jason Curley.',
  minutes: 15,
  seats: { min: 2, max: 2 },
  revision: 1,
  options: OPTIONS,
  seatOptions: SEAT_OPTIONS,
  presets: PRESETS,
  moveForms: MOVE_FORMS,
  rulebook,

  headStarts,
  start,
  fromPosition,
  toPosition,
  isMidTurn,
  clone,

  toMove,
  result: (state) => state.result,
  legalMoves,
  apply,

  formatMove,
  disguiseMove: (state, move) =>
    state.phase === 'setup' && move !== READY ? `${verbIn(move)} ?` : formatMove(state, move),
  parseMove,
  whyNot: whyNotBy(allows),

  view,
  deal,
  pieces,

  describe,
  moveInWords,
  describeResult,
  prompt,
  reveals,
};

const whole = inventive(own, WORDS);

export const colosseum: Game<ColosseumTypes> = {
  ...whole,
  fromPosition: (setup, position) => withNoneBeaten(whole.fromPosition(setup, position)),
};
