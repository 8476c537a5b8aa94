// Counts cards, and takes every challenge at its word.

import { STATS, type Stat } from '../../../../collection/toy.ts';
import type { OwnBot } from '../../../../bots/own-bot.ts';
import type { ChallengeTypes } from '../../rules/index.ts';
import {
  answerStakes,
  bestCard,
  possibleChallengeCards,
  possibleDeck,
} from '../../rules/stakes.ts';
import { favourite, highest, topFigure } from '../options.ts';

const ITEM_APPEAL = 200;
const MOST_ITEMS = 2;
const [WIN, SWITCH, TIE, TRADE] = [4000, 3000, 2000, 1000];

const counter: OwnBot<ChallengeTypes> = (turn) => {
  const { view } = turn;
  const mine = possibleDeck(view, view.seat);
  const items = mine.filter(({ kind }) => kind === 'item').length;
  const { called = 'attack', stat: fought = called } = view.challenge ?? {};
  const faceDown = possibleChallengeCards(view);
  const feared = faceDown.filter((card) => card[called] === highest(faceDown, called));
  const margin = (figure: number, stat: Stat): number => figure - highest(feared, stat);

  return favourite(turn, {
    pick({ face }) {
      if (face.kind === 'item') return items < MOST_ITEMS ? ITEM_APPEAL : 0;
      return Math.max(...STATS.map((stat) => 2 * face[stat] - highest(mine, stat)));
    },
    challenge: ({ face, stat, target }) => face[stat] - highest(possibleDeck(view, target), stat),
    switch({ stat }) {
      const lead = margin(bestCard(view, stat)[stat], stat);
      return lead > 0 ? SWITCH + lead : -Infinity;
    },
    respond(answer) {
      if (answer.elemental) return -Infinity;
      const lead = margin(answerStakes(view, answer).sums[0]?.total ?? 0, fought);
      if (answer.allIn) return lead > 0 ? TRADE - topFigure(answer.face) : -Infinity;
      if (lead < 0) return -topFigure(answer.face);
      return (lead > 0 ? WIN : TIE) + lead;
    },
  });
};

export default counter;
