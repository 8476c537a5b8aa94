import { printable } from '../../../../engine/words.ts';
import type { Moment } from '../../../../inventions/vocabulary.ts';
import { tagOf } from '../events.ts';
import { figureAt, type CarpetState } from '../state.ts';

const TARGET = { say: 'the target' };
const ATTACKER = { say: 'the attacker' };

export const MOMENTS: Readonly<Record<string, Moment<CarpetState>>> = {
  used: {
    say: 'on your turn',
    about: 'side',
    asks: true,
    isVoluntary: true,
    isOpen: ({ turnNumber, drive }) => turnNumber > 0 && drive === null,
    bars(state, piece) {
      const figure = figureAt(state, piece);
      if (!figure.prone) return null;
      return `${printable(tagOf(figure).name)} is prone, and must stand up first.`;
    },
  },
  'turn-start': { say: 'at the start of your turn', about: 'side', asks: true },
  'turn-end': { say: 'at the end of your turn', about: 'side', asks: true },

  attacks: { say: 'when {it} attacks, before the roll', about: 'piece', other: TARGET },
  hits: {
    say: 'when {it} rolls a hit',
    about: 'piece',
    other: TARGET,
    amount: 'the number of hits',
    adjusts: { min: 1, max: 3, usual: 1 },
  },
  'has-hit': { say: 'after {it} hits with an attack', about: 'piece', other: TARGET, asks: true },
  misses: { say: 'when {it} misses with an attack', about: 'piece', other: TARGET, asks: true },
  removes: { say: 'after {it} removes a figure', about: 'piece', asks: true },

  'was-attacked': { say: 'after {it} is attacked', about: 'piece', other: ATTACKER, asks: true },
  'would-be-hit': {
    say: 'when {it} would be hit',
    about: 'piece',
    other: ATTACKER,
    prevent: 'the hit is cancelled',
  },
  felled: { say: 'when {it} is knocked prone', about: 'piece', other: ATTACKER, asks: true },
  'would-be-removed': {
    say: 'when {it} would be removed',
    about: 'piece',
    other: ATTACKER,
    prevent: '{it} is not removed',
  },
  removed: { say: 'when {it} is removed', about: 'piece', other: ATTACKER },

  moved: { say: 'after {it} moves or teleports', about: 'piece', asks: true },
  stands: { say: 'after {it} gets up', about: 'piece', asks: true },
  takes: {
    say: 'after {it} picks up an item',
    about: 'piece',
    other: { say: 'the item picked up', kind: 'item' },
    asks: true,
  },
};
