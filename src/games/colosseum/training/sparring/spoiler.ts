// Strips the rival's energy and hand, and drags out whatever is weakest or slowest.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { ColosseumTypes } from '../../rules/index.ts';
import { isDrawCard, lacks, read, readiness, type Reading } from '../reading.ts';

const ALWAYS: Readonly<Record<string, number>> = {
  bill: 9,
  'evil-bill': 8,
  evolve: 7,
  bench: 6,
  heal: 3,
  'professor-oak': 2,
  attack: 1,
};

function eagerness({ own, rival, kind, trainer, named, isOwn }: Reading): number {
  if (kind === 'take') return isDrawCard(trainer) ? 2 : Number(trainer === null);
  if (!named || kind === 'evolve') {
    const isTrick = kind === 'plus-power' || kind === 'defender';
    if (isTrick) return own.active && lacks(own.active) === 0 ? 3 : -1;
    return ALWAYS[kind] ?? 0;
  }
  const threat = readiness(named) / 1000;

  switch (kind) {
    case 'energy-removal':
      return 8 + threat;
    case 'energy':
      return lacks(named) > 0 ? 5 + threat - (isDrawCard(trainer) ? 0.5 : 0) : -1;
    case 'transfer': {
      if (isOwn || !own.active || !rival.active) return -1;
      const left = named.hp - named.damage;
      if (lacks(own.active) === 0 && left <= own.active.power) return 4.5 + threat;
      return lacks(named) > lacks(rival.active) + 1 ? 4 + lacks(named) / 100 : -1;
    }
    case 'retreat':
      return own.active && lacks(own.active) > 0 && lacks(named) === 0 ? 4 + threat : -1;
    default:
      return 3 + threat;
  }
}

const play: OwnBot<ColosseumTypes> = ({ view, legalMoves }) =>
  bestOf(legalMoves, (move) => eagerness(read(view, move)));

export default play;
