// What people may invent rules for Carpet Battle from. A piece is a figure.

import { win } from '../../../../engine/results.ts';
import type { Brought, Vocabulary } from '../../../../inventions/vocabulary.ts';
import type { CarpetEvent } from '../events.ts';
import { putOut } from '../hits.ts';
import type { CarpetRules } from '../options.ts';
import type { CarpetSeat } from '../seats.ts';
import { nextRival, teamOf } from '../sides.ts';
import { dismissEscorts, type CarpetState } from '../state.ts';
import { passTurn } from '../turn.ts';
import { builtInItems } from './built-in.ts';
import { AMOUNTS, CONDITIONS } from './conditions.ts';
import { FIGHTING_STEPS } from './fighting-steps.ts';
import { GROUPS } from './groups.ts';
import { ITEM_STEPS } from './item-steps.ts';
import { MOMENTS } from './moments.ts';
import { MOVING_STEPS } from './moving-steps.ts';
import { SHIPPED } from './shipped.ts';
import { HOLDERS, KINDS, PIECE } from './things.ts';
import { ABILITIES, NUMBERS } from './traits.ts';

function brought(seats: readonly CarpetSeat[]): Brought[] {
  return seats.flatMap(({ figures = {} }, seat) =>
    Object.values(figures).flatMap(({ toy }) => {
      if (typeof toy !== 'object' || !toy.powers) return [];
      return { by: { seat, toy: toy.id, name: toy.name }, powers: toy.powers };
    }),
  );
}

export const WORDS: Vocabulary<CarpetState, CarpetEvent> = {
  game: 'carpet',
  piece: PIECE,
  kinds: KINDS,
  rivalOf: nextRival,
  opponent: 'its opponent in a fight',

  holders: HOLDERS,
  moments: MOMENTS,
  numbers: NUMBERS,
  abilities: ABILITIES,
  groups: GROUPS,
  conditions: CONDITIONS,
  amounts: AMOUNTS,
  steps: { ...FIGHTING_STEPS, ...MOVING_STEPS, ...ITEM_STEPS },

  builtIn: (rules) => builtInItems(rules as CarpetRules),
  shipped: SHIPPED,
  brought,
  resumes: { 'pass-turn': passTurn, 'dismiss-escorts': dismissEscorts },
  afterUse: 'dismiss-escorts',
  decide({ state, story }, seat, wins) {
    if (wins) state.result = win(teamOf(state, seat), 'invention');
    else putOut(state, seat, 'invention', story);
  },
};
