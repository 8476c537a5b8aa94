import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { cardName } from '../../../engine/playing-cards.ts';
import { switchOf, type Dial } from '../../../web/companion/model/companion.ts';
import { addLevel, createCreature, evolvesInto, isBasic, levelOf } from '../rules/creatures.ts';
import type { Creature } from '../rules/creatures.ts';
import { leavePlay, settleKnockOuts } from '../rules/knock-outs.ts';
import { creaturesOf, SEATS, sideOf, type State } from '../rules/state.ts';
import { ANY_CARD, answerTheRules, freeCards, putDown, type Duel } from './play.ts';

const IN_TENS = { min: 0, max: 990, step: 10 };
const HINDRANCES = [null, 'confused', 'paralysed'] as const;
const HIGHEST_LEVEL = 4;

export function dials(duel: Duel): Dial[] {
  const { state } = duel;
  const boost: Dial = {
    id: 'boost',
    group: 'The turn',
    label: 'Added to this attack',
    value: state.boost,
    takes: IN_TENS,
    set: (value) => void (state.boost = value),
  };
  const ofSeats = SEATS.flatMap((seat) => [
    ...sideDials(duel, seat),
    ...creaturesOf(sideOf(state, seat)).flatMap((one) => creatureDials(duel, seat, one)),
  ]);
  return [boost, ...ofSeats];
}

function sideDials({ state, names }: Duel, seat: Seat): Dial[] {
  const side = sideOf(state, seat);
  const creatures = creaturesOf(side);
  const basics = freeCards(state).filter(isBasic);
  const own: Omit<Dial, 'group'>[] = [
    {
      id: 'prizes',
      label: 'Prizes left',
      value: side.prizes.length,
      takes: { min: 1, max: 9 },
      set: (length) => void (side.prizes = Array.from({ length }, () => ANY_CARD)),
    },
    {
      id: 'active',
      label: 'Active creature',
      value: 0,
      takes: creatures.map(({ top }) => cardName(top)),
      set(place) {
        side.active = must(creatures[place]);
        side.bench = creatures.toSpliced(place, 1);
      },
    },
    {
      id: 'bench',
      label: 'Add to the bench',
      value: 0,
      takes: ['Choose', ...basics.map(cardName)],
      set(place) {
        if (place > 0) putDown(state, seat, must(basics[place - 1]));
      },
    },
  ];
  return own.map((dial) => ({
    ...dial,
    id: `${seat} ${dial.id}`,
    group: names.label(seat),
    set(value) {
      dial.set(value);
      state.refreshedFor = null;
    },
  }));
}

function setLevel(state: State, creature: Creature, level: number): void {
  const { cards, top, hp, power } = createCreature(state.rules, creature.base, creature.stars);
  Object.assign(creature, { cards, top, hp, power });
  while (levelOf(creature) < level) {
    const next = freeCards(state).find((card) => evolvesInto(state.rules, creature, card));
    if (next === undefined) break;
    addLevel(state.rules, creature, next);
  }
  state.refreshedFor = null;
}

function creatureDials(duel: Duel, seat: Seat, creature: Creature): Dial[] {
  const { state, names, story } = duel;
  const side = sideOf(state, seat);
  const own: Omit<Dial, 'group'>[] = [
    {
      id: 'hp',
      label: 'HP left',
      value: creature.hp - creature.damage,
      takes: { ...IN_TENS, max: creature.hp },
      set(left) {
        creature.damage = creature.hp - left;
        state.isHarmed = true;
        if (!settleKnockOuts(state, duel, story)) return;
        if (!side.active && !state.result) state.phase = 'promote';
        answerTheRules(duel);
      },
    },
    {
      id: 'level',
      label: 'Times evolved',
      value: levelOf(creature),
      takes: { min: 0, max: HIGHEST_LEVEL },
      set: (level) => setLevel(state, creature, level),
    },
    {
      id: 'hindrance',
      label: 'Status',
      value: HINDRANCES.indexOf(creature.hindrance),
      takes: ['None', 'Confused', 'Paralysed'],
      set: (place) => void (creature.hindrance = HINDRANCES[place] ?? null),
    },
    {
      id: 'poisoned',
      label: 'Poisoned',
      ...switchOf(creature.poisoned, (isOn) => void (creature.poisoned = isOn)),
    },
    {
      id: 'shield',
      label: 'Defenders block',
      value: creature.shield,
      takes: IN_TENS,
      set: (shield) => void (creature.shield = shield),
    },
  ];
  if (creature !== side.active) {
    const leave = (isOn: boolean): void => {
      if (!isOn) leavePlay(state, side, creature);
    };
    own.push({ id: 'there', label: 'In play', ...switchOf(true, leave) });
  }
  // It is named by its bottom card, so that it keeps its name while its level is corrected.
  const group = `${names.label(seat)}: ${cardName(creature.base)}`;
  return own.map((dial) => ({ ...dial, id: `card ${creature.base} ${dial.id}`, group }));
}
