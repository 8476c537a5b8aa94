import { bestStat, STATS } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { createRandom } from '../../../engine/random.ts';
import { capitalised, listed, printable } from '../../../engine/words.ts';
import type { Card } from '../rules/cards.ts';
import { challenge } from '../rules/index.ts';
import { partsOf, type MoveParts } from '../rules/notation.ts';
import {
  answerStakes,
  bestCard,
  cardOf,
  challengeStakes,
  possibleDeck,
  switchStakes,
  type Outlook,
} from '../rules/stakes.ts';
import type { ChallengeView } from '../rules/view.ts';

type Parts<Verb> = Extract<MoveParts, { verb: Verb }>;

export function reason(view: ChallengeView, move: Move, names: Names): string {
  const parts = partsOf(
    challenge.formatMove(challenge.deal(view, createRandom(0, 'reason')), move),
  );
  switch (parts.verb) {
    case 'pick':
      return whyPick(view, cardOf(view, parts.card));
    case 'challenge':
      return whyChallenge(view, parts, names);
    case 'switch':
      return whySwitch(view, parts);
    case 'respond':
      return whyRespond(view, parts);
  }
}

function whyPick(view: ChallengeView, card: Card): string {
  if (card.kind === 'item') {
    return view.rules.itemSwitch
      ? 'An item can switch one bad challenge to a stat that suits you.'
      : `Adds a card with ${card.attack} in every stat.`;
  }
  const deck = possibleDeck(view, must(view.seat));
  const raised = STATS.filter((stat) => deck.every((held) => card[stat] > held[stat]));
  if (deck.length > 0 && raised.length > 0) {
    const figures = raised.map((stat) => `${capitalised(stat)} to ${card[stat]}`);
    return `Raises your deck's best ${listed(figures)}.`;
  }
  const stat = bestStat(card);
  return `Adds ${card[stat]} ${capitalised(stat)} to your deck.`;
}

function whyChallenge(view: ChallengeView, parts: Parts<'challenge'>, names: Names): string {
  const stakes = challengeStakes(view, parts);
  const figure = `${stakes.total} ${capitalised(parts.stat)}`;
  const beats = `${figure} beats ${tally(stakes)} that ${names.who(parts.target)} may hold`;

  if (stakes.losesTo.length === 0 && stakes.allInThreats.length > 0) {
    return `${beats}, though an all-in could take it down.`;
  }
  const best = bestCard(view, parts.stat);
  const { beats: beaten } = challengeStakes(view, { ...parts, card: best.id });
  const isBetter = view.invented
    ? beaten.length > stakes.beats.length
    : best[parts.stat] > stakes.total;
  if (stakes.losesTo.length > 0 && isBetter) {
    return `A bluff that keeps ${nameOf(best)} safe: ${beats}.`;
  }
  return `${beats}.`;
}

function whySwitch(view: ChallengeView, { stat }: Parts<'switch'>): string {
  const stakes = switchStakes(view, stat);
  const change = `Changes the battle to ${capitalised(stat)}`;
  return `${change}, where ${nameOf(stakes.best)}'s ${stakes.total} ${fares(stakes)}.`;
}

function whyRespond(view: ChallengeView, parts: Parts<'respond'>): string {
  const { stat } = must(view.challenge);
  const card = cardOf(view, parts.card);
  const stakes = answerStakes(view, parts);
  const total = listed(
    stakes.sums.map((sum) => String(sum.total)),
    'or',
  );
  const outcome = `${total} ${capitalised(stat)} ${fares(stakes)}`;

  if (parts.allIn) return `Gives up ${nameOf(card)} for the all-in bonus: ${outcome}.`;
  if (parts.elemental) return `Bets that the elements match: ${outcome}.`;
  const best = bestCard(view, stat);
  if (
    stakes.losesTo.length > stakes.beats.length &&
    (view.invented ? best !== card : best[stat] > card[stat])
  ) {
    return `Offers up ${nameOf(card)} to keep ${nameOf(best)} safe: ${outcome}.`;
  }
  return `${outcome}.`;
}

function fares(outlook: Outlook): string {
  const { beats, ties, losesTo } = outlook;
  const [only, ...others] = [...beats, ...ties, ...losesTo];
  if (others.length > 0) return `beats ${tally(outlook)} that may be face down`;
  const rival = nameOf(must(only));
  if (ties.length > 0) return `ties with ${rival}`;
  return beats.length > 0 ? `beats ${rival}` : `loses to ${rival}`;
}

/** "4 of the 7 cards". */
function tally({ beats, ties, losesTo }: Outlook): string {
  const possible = beats.length + ties.length + losesTo.length;
  if (beats.length === possible) return 'every card';
  return beats.length === 0 ? 'no card' : `${beats.length} of the ${possible} cards`;
}

function nameOf(card: Card): string {
  return printable(card.name);
}
