// Aims where the enemy is least likely to block, likes a knockback, and blocks only to save life.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { SkyAceTypes } from '../../rules/index.ts';
import { FREQUENCIES } from '../../rules/hero.ts';
import { partsOf } from '../../rules/moves.ts';
import { blockStakes, defencesOf, laysOf, type LayStakes } from '../../rules/stakes.ts';
import { cardsPlayed } from '../reading.ts';

/** The blocks that it expects, from Every Time down to Almost Never. */
const LIKELY_BLOCKS = [2.2, 1.8, 1.3, 0.7];

function promise({ verb, attacks: [attack] }: LayStakes): number {
  if (!attack) return -Infinity;
  const blocks = attack.defences.map(
    ({ frequency, bonus }) => bonus + (LIKELY_BLOCKS[FREQUENCIES.indexOf(frequency)] ?? 0),
  );
  return attack.hits - Math.max(...blocks) + (verb === 'knockback' ? 0.3 : 0);
}

const play: OwnBot<SkyAceTypes> = ({ view, legalMoves }) =>
  bestOf(laysOf(view), promise)?.move ??
  bestOf(legalMoves, (move) => {
    const parts = partsOf(move);
    if (parts.verb !== 'block') return cardsPlayed(move);
    const defence = defencesOf(view).find(({ suit }) => suit === parts.suit);
    const damage = defence ? blockStakes(view, defence, parts.cards.length).damage : 0;
    return -10 * damage - parts.cards.length;
  });

export default play;
