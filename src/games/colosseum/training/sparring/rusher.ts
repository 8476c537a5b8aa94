// Empties its hand every turn, feeds whatever is in front, and never swaps.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { ColosseumTypes } from '../../rules/index.ts';
import { isDrawCard, lacks, read, readiness, type Reading } from '../reading.ts';

const ORDER = [
  'attack',
  'professor-oak',
  'defender',
  'plus-power',
  'heal',
  'potion',
  'evil-bill',
  'energy-removal',
  'energy',
  'bench',
  'evolve',
  'bill',
];

function eagerness({ own, rival, kind, trainer, named }: Reading): number {
  const place = ORDER.indexOf(kind) + 1;
  if (kind === 'transfer' || kind === 'retreat') return -1;
  if (kind === 'take') return Number(isDrawCard(trainer));
  if (!named) return place;
  if (kind === 'promote') return readiness(named);
  if (kind === 'energy' && lacks(named) === 0) return -1;
  return place + (named === own.active || named === rival.active ? 0.5 : 0);
}

const play: OwnBot<ColosseumTypes> = ({ view, legalMoves }) =>
  bestOf(legalMoves, (move) => eagerness(read(view, move)));

export default play;
