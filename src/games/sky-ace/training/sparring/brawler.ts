// Goes where it has the most hits, and throws every card that it can, to attack or to block.

import { bestOf } from '../../../../bots/best-of.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { SkyAceTypes } from '../../rules/index.ts';
import { laysOf } from '../../rules/stakes.ts';
import { cardsPlayed } from '../reading.ts';

const play: OwnBot<SkyAceTypes> = ({ view, legalMoves }) =>
  bestOf(laysOf(view), ({ attacks }) => attacks[0]?.hits ?? 0)?.move ??
  bestOf(legalMoves, cardsPlayed);

export default play;
