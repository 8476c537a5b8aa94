// Plans for a portal that moves any one figure: to fetch an enemy to its doom, or be rid of one.

import { bestOf } from '../../../bots/best-of.ts';
import { distance, NOWHERE, type Hex } from '../rules/hex.ts';
import { passageFor } from '../rules/portals.ts';
import { reaches } from '../rules/reach.ts';
import { addAllFreeHexes, addFreeHexes, type CarpetState } from '../rules/state.ts';
import type { Fighter } from './fighter.ts';
import { patience } from './patience.ts';
import type { Plan } from './plan.ts';
import type { Survey } from './survey.ts';
import { WEIGHTS } from './weights.ts';

/** Of each sort. */
const MOST_TRIED = 2;

export function sendingsIn(survey: Survey): Plan[] {
  const { state, enemies } = survey;
  if (state.rules.portalMoves !== 'anyone' || state.drive || !enemies[0]) return [];
  const cost = passageFor(state, enemies[0].figure)?.size;
  if (cost === undefined || cost > state.actions) return [];
  return [summonses(survey, cost), banishments(survey, cost)].flatMap((plans) =>
    plans.sort((one, other) => other.score - one.score).slice(0, MOST_TRIED),
  );
}

/** Each enemy, set down beside the friend that would do it most harm. */
function summonses({ state, friends, enemies }: Survey, cost: number): Plan[] {
  const hosts = friends.flatMap((friend) => {
    const { figure } = friend;
    const hex = addFreeHexes(state, figure.at, 1)[0];
    return hex === undefined ? [] : { friend, hex };
  });

  return enemies.flatMap((enemy) => {
    const { at, piece } = enemy.figure;
    const harmBy = (friend: Fighter): number =>
      friend.harm(enemy, enemy.defence.against(friend.traits.punch), cost);
    const host = bestOf(hosts, ({ friend }) => harmBy(friend));
    if (!host) return [];
    const { figure } = host.friend;
    const gain = harmBy(host.friend);
    if (gain === 0 || reaches(state, figure, figure.at, at)) return [];
    const score = gain - WEIGHTS.point * (cost + host.friend.attacksAfter(cost));
    const sending = { piece, to: host.hex };
    return { figure: figure.role.index, to: figure.at, enemy: piece, sending, gain, score };
  });
}

/** Each enemy that is a danger, put far off. It stops as a game drags on, or none would end. */
function banishments(survey: Survey, cost: number): Plan[] {
  const { state, friends, enemies } = survey;
  const stayer = friends.find(({ figure }) => !figure.prone)?.figure;
  const dangers = enemies.filter((enemy) => survey.threatFrom(enemy) > 0);
  if (!stayer || dangers.length === 0 || patience(state) === 0) return [];
  const to = exileFor(state, friends);
  if (to === undefined) return [];

  return dangers.map((enemy) => {
    const gain = WEIGHTS.teamRisk * survey.threatFrom(enemy);
    const sending = { piece: enemy.figure.piece, to };
    const score = gain - WEIGHTS.point * cost;
    return { figure: stayer.role.index, to: stayer.at, enemy: null, sending, gain, score };
  });
}

/** The hex that is furthest from every friend and every item. */
function exileFor(state: CarpetState, friends: readonly Fighter[]): Hex | undefined {
  const kept = [...friends.map(({ figure }) => figure.at), ...state.floor].filter(
    (hex) => hex !== NOWHERE,
  );
  return bestOf(addAllFreeHexes(state), (hex) =>
    kept.reduce((nearest, other) => Math.min(nearest, distance(hex, other)), Infinity),
  );
}
