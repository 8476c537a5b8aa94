import type { Moment } from '../../../../inventions/vocabulary.ts';
import { SPARED_HP } from '../knock-outs.ts';
import { WHEN_PLAYED } from '../lineup.ts';
import type { State } from '../state.ts';
import { inTens } from './creature-steps.ts';
import { PLAYED } from './things.ts';

const isOpen = (state: State): boolean => state.phase === 'main';
const DEFENDER = { say: 'its target' };
const ATTACKER = { say: 'the attacker' };
const DAMAGE = 'the damage';

export const MOMENTS: Readonly<Record<string, Moment<State>>> = {
  played: {
    say: WHEN_PLAYED,
    about: 'side',
    other: { say: 'this card', kind: PLAYED },
    holders: ['trainer'],
    isVoluntary: true,
    isTold: true,
    asks: true,
  },
  effect: {
    say: 'when {it} attacks and its effect works',
    about: 'piece',
    other: DEFENDER,
    holders: ['effect'],
    asks: true,
  },
  'your-turn': { say: 'during your turn', about: 'side', isVoluntary: true, isOpen, asks: true },
  'in-place-of-attack': {
    say: 'in place of attacking',
    about: 'side',
    isVoluntary: true,
    isOpen,
    after: 'end-turn',
    asks: true,
  },
  'turn-start': { say: 'at the start of your turn', about: 'side', asks: true },
  'turn-end': { say: 'at the end of your turn', about: 'side', asks: true },

  arrives: { say: 'when {it} comes into play after set-up', about: 'piece', asks: true },
  'gets-energy': { say: 'when {it} is given energy', about: 'piece', asks: true },
  evolves: { say: 'when {it} has just evolved', about: 'piece', asks: true },
  'steps-in': { say: 'when {it} comes off the bench', about: 'piece', asks: true },

  attacks: {
    say: 'when {it} attacks',
    about: 'piece',
    other: DEFENDER,
    amount: DAMAGE,
    adjusts: inTens(10),
    prevent: 'the attack misses',
  },
  'would-be-hit': {
    say: 'when {it} is attacked',
    about: 'piece',
    other: ATTACKER,
    amount: DAMAGE,
    adjusts: inTens(10),
    prevent: 'the attack misses',
  },
  'has-attacked': {
    say: 'after {it} attacks',
    about: 'piece',
    other: DEFENDER,
    amount: DAMAGE,
    asks: true,
  },
  damaged: {
    say: 'after an attack damages {it}',
    about: 'piece',
    other: ATTACKER,
    amount: DAMAGE,
    asks: true,
  },
  'would-fall': {
    say: 'when {it} would be knocked out',
    about: 'piece',
    prevent: `{it} stays in play with ${SPARED_HP} HP`,
  },
  'wins-prize': {
    say: 'when {it} is active and a knock-out wins you a prize',
    about: 'piece',
    asks: true,
  },
};
