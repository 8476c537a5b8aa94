// What the sparring players read from a turn. They share no judgement.

import { STATS, type Stat } from '../../../collection/toy.ts';
import { bestOf } from '../../../bots/best-of.ts';
import type { BotTurn } from '../../../bots/own-bot.ts';
import type { Card } from '../rules/cards.ts';
import type { ChallengeTypes } from '../rules/index.ts';
import { partsOf, type MoveParts } from '../rules/notation.ts';
import { cardOf } from '../rules/stakes.ts';

type Turn = BotTurn<ChallengeTypes>;
type Option<Verb> = Extract<MoveParts, { verb: Verb }> & { readonly face: Card };

/** Scores each sort of move. */
export type Tastes = { readonly [Verb in MoveParts['verb']]: (option: Option<Verb>) => number };

/** The legal move that scores most, with lots drawn among equals. */
export function favourite({ view, legalMoves, random }: Turn, tastes: Tastes): string | undefined {
  return bestOf(legalMoves, (move) => {
    const parts = partsOf(move);
    const taste = tastes[parts.verb] as (option: Option<MoveParts['verb']>) => number;
    return taste({ ...parts, face: cardOf(view, parts.card) }) + random() / 1000;
  });
}

export function highest(cards: readonly Card[], stat: Stat): number {
  return Math.max(0, ...cards.map((card) => card[stat]));
}

export function topFigure(card: Card): number {
  return Math.max(...STATS.map((stat) => card[stat]));
}
