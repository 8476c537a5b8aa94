import { has, membersOf, only } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import { switchOf, type Dial } from '../../../web/companion/model/companion.ts';
import { NOWHERE } from '../rules/hex.ts';
import { putOut } from '../rules/hits.ts';
import type { Item } from '../rules/kit.ts';
import { MOST_POINTS } from '../rules/options.ts';
import { isInBattle } from '../rules/sides.ts';
import { everyFigure, holderOf, inPlay, place, type Figure } from '../rules/state.ts';
import { ANY_HEX, choiceOf, itemChoice, putOnFloor, type Battle } from './battle.ts';

const CONDITIONS = ['Standing', 'Standing, hurt', 'Prone', 'Out'];
const [STANDING, HURT, PRONE, OUT] = [0, 1, 2, 3];

export function dials(battle: Battle): Dial[] {
  const { state } = battle;
  const points: Dial = {
    id: 'points',
    group: 'The turn',
    label: 'Points left',
    value: state.actions,
    takes: { min: 0, max: MOST_POINTS },
    set: (actions) => void (state.actions = actions),
  };
  return [
    points,
    ...everyFigure(state).map((figure) => conditionDial(battle, figure)),
    ...state.kit.itemIds.flatMap((_, item) => itemDials(battle, item)),
  ];
}

function conditionOf(figure: Figure): number {
  if (!inPlay(figure)) return OUT;
  if (figure.prone) return PRONE;
  return figure.wounded ? HURT : STANDING;
}

function conditionDial({ state, names, story }: Battle, figure: Figure): Dial {
  const set = (condition: number): void => {
    figure.prone = condition === PRONE;
    figure.wounded = condition === PRONE || condition === HURT;
    if (condition !== OUT) {
      if (!inPlay(figure)) putOnFloor(state, figure);
      return;
    }
    for (const item of membersOf(figure.items)) state.floor[item] = ANY_HEX;
    figure.items = 0;
    place(state, figure, NOWHERE);
    if (!isInBattle(state, figure.seat)) putOut(state, figure.seat, 'eliminated', story);
  };
  const group = names.label(figure.seat);
  return { ...choiceOf(figure), group, value: conditionOf(figure), takes: CONDITIONS, set };
}

function itemDials({ state, names }: Battle, item: Item): Dial[] {
  const { id, label } = itemChoice(state, item);
  const figures = everyFigure(state).filter(inPlay);
  const holder = holderOf(state, item);
  const carriers = figures.map((one) => `${names.label(one.seat)}: ${choiceOf(one).label}`);
  const hand = (to: number): void => {
    if (holder) holder.items &= ~only(item);
    state.floor[item] = to === 0 ? ANY_HEX : NOWHERE;
    if (to > 0) must(figures[to - 1]).items |= only(item);
  };
  const spend = (isOn: boolean): void => {
    state.used = isOn ? state.used | only(item) : state.used & ~only(item);
  };
  const value = holder ? figures.indexOf(holder) + 1 : 0;
  const spent = switchOf(has(state.used, item), spend);
  return [
    { id, group: 'Items', label, value, takes: ['On the floor', ...carriers], set: hand },
    { id: `${id} spent`, group: 'Items', label: `${label} is spent`, ...spent },
  ];
}
