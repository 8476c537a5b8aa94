// Often lays a poor card in a stat that it looks strong in, and expects the same of others.

import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { ChallengeTypes } from '../../rules/index.ts';
import { answerStakes, bestCard, challengeStakes, type Outlook } from '../../rules/stakes.ts';
import { favourite, topFigure } from '../options.ts';

const BLUFFS = 0.35;
const ITEM_APPEAL = 95;
const PICK_WHIM = 20;
const SWITCH_PRICE = 0.3;
const ALL_IN_PRICE = 1.2;

/** The share of the rival's possible cards that it beats, less the share that beat it. */
function edgeOf({ beats, ties, losesTo }: Outlook): number {
  return (beats.length - losesTo.length) / (beats.length + ties.length + losesTo.length);
}

const bluffer: OwnBot<ChallengeTypes> = (turn) => {
  const { view, random } = turn;
  const bluffs = random() < BLUFFS;

  return favourite(turn, {
    pick: ({ face }) =>
      (face.kind === 'item' ? ITEM_APPEAL : topFigure(face)) + PICK_WHIM * random(),
    challenge(move) {
      const best = bestCard(view, move.stat).id;
      const threat = edgeOf(challengeStakes(view, { ...move, card: best }));
      const own = edgeOf(challengeStakes(view, move));
      return 10 * threat + own - (bluffs && move.card === best ? 2 : 0);
    },
    switch({ stat }) {
      const answer = { card: bestCard(view, stat).id, allIn: false, elemental: false };
      return edgeOf(answerStakes(view, answer, stat)) - SWITCH_PRICE;
    },
    respond: (answer) =>
      edgeOf(answerStakes(view, answer)) -
      (answer.allIn ? ALL_IN_PRICE : 0) -
      topFigure(answer.face) / 1000,
  });
};

export default bluffer;
