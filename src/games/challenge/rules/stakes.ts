import { bestStat, type Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { sharesElement, sumOf, sumText, type Sum } from './battle.ts';
import type { Card } from './cards.ts';
import { partsOf, type MoveParts } from './notation.ts';
import type { ChallengeView } from './view.ts';

/** How a card would fare against each card that it might meet. */
export interface Outlook {
  readonly beats: readonly Card[];
  readonly ties: readonly Card[];
  readonly losesTo: readonly Card[];
}

export interface ChallengeStakes extends Outlook {
  readonly total: number;
  /** Of the cards that it beats or ties, those that could take it down by going all-in. */
  readonly allInThreats: readonly Card[];
}

export interface AnswerStakes extends Outlook {
  /** One sum; or, for an elemental attack that may go either way, the match and then the miss. */
  readonly sums: readonly Sum[];
}

export type Answer = Omit<Extract<MoveParts, { verb: 'respond' }>, 'verb'>;

export function cardOf(view: ChallengeView, id: string): Card {
  return must(view.cards[id]);
}

/** Every card that may be in a seat's deck, as far as the viewer knows: the shown ones first. */
export function possibleDeck(view: ChallengeView, seat: Seat): Card[] {
  const { pool, deck, deckCount, shown, resting } = must(view.seats[seat]);
  const unseen = pool.filter((id) => !shown.includes(id) && !resting.includes(id));
  const ids = deck ?? (shown.length === deckCount ? shown : [...shown, ...unseen]);
  return ids.map((id) => cardOf(view, id));
}

/** Every card that the challenge card may be, as far as the viewer knows. */
export function possibleChallengeCards(view: ChallengeView): Card[] {
  if (!view.challenge) return [];
  const { card, challenger } = view.challenge;
  if (card !== null) return [cardOf(view, card)];
  const { spent } = must(view.seats[challenger]);
  return possibleDeck(view, challenger).filter(({ id }) => !spent.includes(id));
}

/** Against the cards that the target may hold, if the stat is not switched. */
export function challengeStakes(
  view: ChallengeView,
  { target, stat, card }: { readonly target: Seat; readonly stat: Stat; readonly card: string },
): ChallengeStakes {
  const total = cardOf(view, card)[stat];
  const outlook = outlookOf(possibleDeck(view, target), (rival) => total - rival[stat]);
  const allInThreats = [...outlook.ties, ...outlook.beats].filter(
    (rival) => sumOf(view.rules, rival[stat], view.rules.allIn, false, false).total > total,
  );
  return { total, ...outlook, allInThreats };
}

/** Against the cards that may be face down. Give `stat` to see an answer after a switch. */
export function answerStakes(
  view: ChallengeView,
  { card, allIn, elemental }: Answer,
  stat: Stat = must(view.challenge).stat,
): AnswerStakes {
  const answer = cardOf(view, card);
  const rivals = possibleChallengeCards(view);
  const sum = (matched: boolean): Sum => sumOf(view.rules, answer[stat], allIn, elemental, matched);

  const canBe = (matched: boolean): boolean =>
    rivals.some((rival) => sharesElement(answer, rival) === matched);
  const sums = (elemental ? [true, false].filter(canBe) : [false]).map(sum);
  const lead = (rival: Card): number => sum(sharesElement(answer, rival)).total - rival[stat];
  return { sums, ...outlookOf(rivals, lead) };
}

/** The viewer's highest card in a stat. */
export function bestCard(view: ChallengeView, stat: Stat): Card {
  const deck = possibleDeck(view, must(view.seat));
  return deck.reduce((best, card) => (card[stat] > best[stat] ? card : best));
}

/** "beats 4 of 7 possible cards, ties 1", or just "wins" when there is no doubt. */
export function outlookText({ beats, ties, losesTo }: Outlook): string {
  const possible = beats.length + ties.length + losesTo.length;
  if (beats.length === possible) return 'wins';
  if (ties.length === possible) return 'ties';
  if (losesTo.length === possible) return 'loses';
  const tied = ties.length > 0 ? `, ties ${ties.length}` : '';
  return `beats ${beats.length} of ${possible} possible cards${tied}`;
}

/** What is at stake in a legal move, in a few words: "70 + 10 all-in = 80, wins, rests". */
export function stakesText(view: ChallengeView, move: string): string {
  const parts = partsOf(move);
  switch (parts.verb) {
    case 'pick': {
      const card = cardOf(view, parts.card);
      if (card.kind === 'item') return `item, ${card.attack} in every stat`;
      const stat = bestStat(card);
      return `best in ${capitalised(stat)}, ${card[stat]}`;
    }
    case 'challenge': {
      // The target chooses the answer, so no challenge simply "wins".
      const { total, beats, ties, losesTo } = challengeStakes(view, parts);
      const possible = count(beats.length + ties.length + losesTo.length, 'possible card');
      return `${total}, beats ${beats.length} of ${possible}`;
    }
    case 'switch': {
      const best = bestCard(view, parts.stat);
      const answer = { card: best.id, allIn: false, elemental: false };
      const outlook = outlookText(answerStakes(view, answer, parts.stat));
      return `your best is ${best[parts.stat]}, ${outlook}`;
    }
    case 'respond': {
      const stakes = answerStakes(view, parts);
      const [sum, miss] = stakes.sums;
      const total = miss ? `${must(sum).total} if matched, or ${miss.total}` : sumText(must(sum));
      return `${total}, ${outlookText(stakes)}${parts.allIn ? ', rests' : ''}`;
    }
  }
}

function outlookOf(rivals: readonly Card[], lead: (rival: Card) => number): Outlook {
  return {
    beats: rivals.filter((rival) => lead(rival) > 0),
    ties: rivals.filter((rival) => lead(rival) === 0),
    losesTo: rivals.filter((rival) => lead(rival) < 0),
  };
}
