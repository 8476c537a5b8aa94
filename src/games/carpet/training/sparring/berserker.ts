// Every point goes on the nearest fight. It picks up only what it happens to pass.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { CarpetTypes } from '../../rules/index.ts';
import { Field } from '../field.ts';

const play: OwnBot<CarpetTypes> = (turn) => {
  const field = new Field(turn);
  const follow = bestOf(field.trips('follow'), (trip) => field.closing(trip, field.enemyHexes));
  const charge = bestOf(
    field.trips('move', 'teleport'),
    (trip) => trip.figure.role.die - 2 * field.gap(trip.to, field.enemyHexes),
  );
  return field.routine() ?? follow?.text ?? field.bestAttack(0) ?? charge?.text ?? 'end';
};

export default play;
