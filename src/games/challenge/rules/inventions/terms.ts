// What several of Challenge's words have in common.

import { STATS, type Stat } from '../../../../collection/toy.ts';
import { capitalised } from '../../../../engine/words.ts';
import { choice } from '../../../../inventions/slots.ts';
import { declarer } from '../../../../inventions/vocabulary.ts';
import type { ChallengeEvent } from '../events.ts';
import type { ChallengeState } from '../state.ts';

export const word = declarer<ChallengeState, ChallengeEvent>();

const STAT_NAMES = Object.fromEntries(STATS.map((stat) => [stat, capitalised(stat)]));
export const STAT = choice('stat', STAT_NAMES as Record<Stat, string>);

export const BEFORE_VERDICT = ['answers', 'battles'];
export const AFTER_BATTLE = ['wins', 'beaten', 'ties', 'would-rest', 'rests'];
/** Cards may move only while none lies face down or waits to be compared. */
export const CARDS_MAY_MOVE = [...AFTER_BATTLE, 'turn-start', 'use'];
