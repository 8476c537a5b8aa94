import type { Moment } from '../../../../inventions/vocabulary.ts';
import type { State } from '../state.ts';

const TARGET = { say: 'its target' };
const ATTACKER = { say: 'the attacker' };
const HURTER = { say: 'whoever hurt it' };
const DAMAGE = { amount: 'the damage', adjusts: { min: 1, max: 8, usual: 1 } };

/** Between an attack and its block, while its hits can still change. */
export const IN_AN_ATTACK = ['attacks', 'attacked'];

function asking(say: string, more: Partial<Moment<State>> = {}): Moment<State> {
  return { say, about: 'piece', asks: true, ...more };
}

export const MOMENTS: Readonly<Record<string, Moment<State>>> = {
  used: asking('when {it} has its turn, if you choose', {
    isVoluntary: true,
    isOpen: ({ phase }) => phase === 'lay' || phase === 'attack',
  }),
  'instead-of-attacking': asking('when {it} could attack, in place of attacking', {
    isVoluntary: true,
    isOpen: ({ phase }) => phase === 'attack',
    after: 'finish-turn',
  }),
  'turn-start': asking('when {it} starts its turn'),
  'turn-end': asking('when {it} ends its turn'),
  moves: asking('after {it} moves'),
  'knocks-back': asking('when {it} knocks an enemy back', { other: { say: 'the pushed hero' } }),
  'knocked-back': asking('when {it} is knocked back', { other: { say: 'the pusher' } }),
  holds: asking('when {it} holds'),
  attacks: asking('when {it} attacks', { other: TARGET }),
  attacked: asking('when {it} is attacked', { other: ATTACKER }),
  blocks: asking('when {it} takes no damage from an attack', { other: ATTACKER }),
  'would-wound': {
    say: 'when {it} would wound with an attack',
    about: 'piece',
    other: TARGET,
    ...DAMAGE,
  },
  'would-be-wounded': {
    say: 'when {it} would be wounded',
    about: 'piece',
    other: HURTER,
    prevent: '{it} loses no life',
    ...DAMAGE,
  },
  wounds: asking('when {it} wounds with an attack', { other: TARGET, amount: 'the life lost' }),
  wounded: asking('when {it} is wounded', { other: HURTER, amount: 'the life lost' }),
  'would-fall': {
    say: 'when {it} would fall',
    about: 'piece',
    other: HURTER,
    prevent: '{it} stays up with 1 life',
  },
  fells: asking('when {it} knocks another hero out'),
};
