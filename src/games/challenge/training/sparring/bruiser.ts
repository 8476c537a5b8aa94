// Trusts big numbers, and never looks at the rival's cards.

import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { ChallengeTypes } from '../../rules/index.ts';
import { bestCard } from '../../rules/stakes.ts';
import { favourite, topFigure } from '../options.ts';

/** A switch must raise its best figure by this much. */
const WORTH_AN_ITEM = 5;
const ITEM_APPEAL = 88;

const bruiser: OwnBot<ChallengeTypes> = (turn) =>
  favourite(turn, {
    pick: ({ face }) => (face.kind === 'item' ? ITEM_APPEAL : topFigure(face)),
    challenge: ({ face, stat }) => face[stat],
    switch: ({ stat }) => bestCard(turn.view, stat)[stat] - WORTH_AN_ITEM,
    respond: ({ face, allIn, elemental }) =>
      allIn || elemental ? -1 : face[turn.view.challenge?.stat ?? 'attack'],
  });

export default bruiser;
