// Races for the best items, hands them to its biggest figures, and only then goes hunting.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import { NOWHERE, type Hex } from '../../rules/hex.ts';
import type { CarpetTypes } from '../../rules/index.ts';
import { carrierOf, hasRoom } from '../../rules/state.ts';
import { Field, type Trip } from '../field.ts';

const PRIZES = ['potion', 'portal', 'clock', 'ward', 'armour'];
const GOOD_SHOT = 0.35;

const play: OwnBot<CarpetTypes> = (turn) => {
  const field = new Field(turn);
  const { state } = field;
  const prizes = state.floor.filter(
    (lies, item) => lies !== NOWHERE && PRIZES.includes(state.rules.items[item] ?? ''),
  );
  const give = field
    .moves('give')
    .find(({ figure, target }) => figure.role.die > (carrierOf(state, target)?.role.die ?? 0));

  const costTo = ({ figure, to }: Trip, goals: readonly Hex[]): number =>
    (1 + field.gap(to, goals)) * figure.role.moveCost;
  const fetches = field.trips('move', 'teleport').filter(({ figure }) => hasRoom(state, figure));
  const fetch = prizes.length === 0 ? undefined : bestOf(fetches, (trip) => -costTo(trip, prizes));
  const hunt = bestOf(field.trips('move', 'teleport'), ({ figure, to }) => {
    const gap = field.gap(to, field.enemyHexes);
    return figure.role.die + (figure.items === 0 ? 0 : 6) - gap;
  });
  const follow = bestOf(field.trips('follow'), (trip) =>
    field.closing(trip, [...prizes, ...field.enemyHexes]),
  );

  return (
    field.routine(PRIZES) ??
    give?.text ??
    follow?.text ??
    field.bestAttack(GOOD_SHOT) ??
    fetch?.text ??
    field.bestAttack(0) ??
    hunt?.text ??
    'end'
  );
};

export default play;
