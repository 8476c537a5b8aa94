// Keeps its guns at full range and its wands in line, and leaves the rest to guard home.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { CarpetTypes } from '../../rules/index.ts';
import { gunReach, reaches } from '../../rules/reach.ts';
import { Field, type Trip } from '../field.ts';

const A_SHOT = 20;

const play: OwnBot<CarpetTypes> = (turn) => {
  const field = new Field(turn);
  const { state, enemyHexes } = field;

  const merit = ({ figure, to }: Trip): number => {
    const gap = field.gap(to, enemyHexes);
    const hasShot = enemyHexes.some((hex) => reaches(state, figure, to, hex));
    if (hasShot && state.actions > figure.role.moveCost) return A_SHOT + figure.role.die + gap;
    if (figure.weapon === 'melee') return -A_SHOT - gap;
    return figure.role.die - Math.abs(gap - gunReach(state.rules) - 1);
  };
  const follows = field.trips('follow').filter(({ figure }) => figure.weapon !== 'melee');

  return (
    field.routine() ??
    bestOf(follows, merit)?.text ??
    field.bestAttack(0) ??
    bestOf(field.trips('move', 'teleport'), merit)?.text ??
    'end'
  );
};

export default play;
