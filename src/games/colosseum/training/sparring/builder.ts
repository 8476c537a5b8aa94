// Raises one strong creature, brings it forward when it is ready, and nurses it.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { ColosseumTypes } from '../../rules/index.ts';
import { isDrawCard, lacks, read, readiness, type Reading } from '../reading.ts';

const ALWAYS: Readonly<Record<string, number>> = { bill: 90, evolve: 80, heal: 30, attack: 1 };

function eagerness(reading: Reading): number {
  const { own, kind, trainer } = reading;
  const isFighting = own.active !== null && lacks(own.active) === 0;

  switch (kind) {
    case 'bench':
      return own.bench.length < 2 ? 70 : -1;
    case 'defender':
    case 'plus-power':
      return isFighting ? 20 : -1;
    case 'professor-oak':
      return own.handSize <= 4 ? 10 : -1;
    case 'evil-bill':
      return 15;
    case 'take':
      return trainer === null ? 1 : 0;
    case 'discard':
      return trainer === null || isDrawCard(trainer) ? 0 : 1;
    default:
      return ALWAYS[kind] ?? eagernessForCreature(reading);
  }
}

function eagernessForCreature({ own, kind, trainer, named, isOwn }: Reading): number {
  if (!named) return 0;
  const promise = (readiness(named) + 10 * named.level) / 100;

  switch (kind) {
    case 'energy':
      return lacks(named) > 0 && !isDrawCard(trainer) ? 60 + promise : -1;
    case 'transfer':
    case 'retreat': {
      const isBetter = own.active !== null && readiness(named) > readiness(own.active);
      return isOwn && lacks(named) === 0 && isBetter ? 50 + promise : -1;
    }
    case 'potion':
      return named.damage >= 20 ? 40 + promise : -1;
    default:
      return 25 + promise;
  }
}

const play: OwnBot<ColosseumTypes> = ({ view, legalMoves }) =>
  bestOf(legalMoves, (move) => eagerness(read(view, move)));

export default play;
