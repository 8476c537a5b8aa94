import { bestStat, type Stat } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { capitalised, count } from '../../../engine/words.ts';
import { sumText, type Sum } from './battle.ts';
import type { Card } from './cards.ts';
import { partsOf, type MoveParts } from './notation.ts';
import { figureFor, prospectOf, type Prospect } from './prospects.ts';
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
  /** One sum; or, if it depends on the face-down card, the highest and then the lowest. */
  readonly sums: readonly Sum[];
}

export interface SwitchStakes extends Outlook {
  readonly best: Card;
  readonly total: number;
}

export type Answer = Omit<Extract<MoveParts, { verb: 'respond' }>, 'verb'>;

export function cardOf(view: ChallengeView, id: string): Card {
  return must(view.cards[id]);
}

/** Every card that may be in a seat's deck, as far as the viewer knows: the shown ones first. */
export function possibleDeck(view: ChallengeView, seat: Seat): Card[] {
  const { pool, deck, deckCount, shown, resting } = must(view.seats[seat]);
  // A taken card tells nothing of its holder's own copy, but its first owner has lost one.
  const seen = [...shown, ...resting];
  for (const { card, from, seat: holder } of view.taken ?? []) {
    if (holder === seat) seen.splice(seen.indexOf(card), 1);
    if (from === seat) seen.push(card);
  }
  const unseen = pool.filter((id) => !seen.includes(id));
  const ids = deck ?? (shown.length === deckCount ? shown : [...shown, ...unseen]);
  return [...new Set(ids)].map((id) => cardOf(view, id));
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
  const { turn: challenger, rules } = view;
  const laid = cardOf(view, card);
  const leadOf = (answer: Card, allIn = false): number =>
    prospectOf(view, { challenger, target, stat, laid, answer, allIn }).lead;

  const outlook = outlookOf(possibleDeck(view, target), (rival) => -leadOf(rival));
  const allInThreats = [...outlook.ties, ...outlook.beats].filter(
    (rival) => leadOf(rival, rules.allIn) > 0,
  );
  return { total: figureFor(view, challenger, laid, stat), ...outlook, allInThreats };
}

/** Against the cards that may be face down. Give `stat` to see an answer after a switch. */
export function answerStakes(
  view: ChallengeView,
  { card, allIn, elemental }: Answer,
  stat: Stat = must(view.challenge).stat,
): AnswerStakes {
  const { challenger, target } = must(view.challenge);
  const meeting = { challenger, target, stat, answer: cardOf(view, card), allIn, elemental };
  const against = (laid: Card): Prospect => prospectOf(view, { ...meeting, laid });
  const rivals = possibleChallengeCards(view);

  const matches = (sum: Sum): number => Number(sum.elemental?.matched ?? false);
  const order = (one: Sum, other: Sum): number =>
    other.total - one.total || matches(other) - matches(one);
  const all = rivals.map((rival) => against(rival).sum).sort(order);
  const [most, least] = [must(all[0]), must(all.at(-1))];
  const sums = order(most, least) === 0 ? [most] : [most, least];
  return { sums, ...outlookOf(rivals, (rival) => against(rival).lead) };
}

/** The viewer's highest card in a stat; or, as an answer under inventions, the one that beats most. */
export function bestCard(view: ChallengeView, stat: Stat): Card {
  const seat = must(view.seat);
  const beatenBy = ({ id }: Card): number =>
    view.invented && view.challenge
      ? answerStakes(view, { card: id, allIn: false, elemental: false }, stat).beats.length
      : 0;
  const edgeOf = (card: Card, over: Card): number =>
    beatenBy(card) - beatenBy(over) ||
    figureFor(view, seat, card, stat) - figureFor(view, seat, over, stat);
  return possibleDeck(view, seat).reduce((best, card) => (edgeOf(card, best) > 0 ? card : best));
}

/** How the viewer's best card would fare after a switch to a stat. */
export function switchStakes(view: ChallengeView, stat: Stat): SwitchStakes {
  const best = bestCard(view, stat);
  const stakes = answerStakes(view, { card: best.id, allIn: false, elemental: false }, stat);
  return { ...stakes, best, total: figureFor(view, must(view.seat), best, stat) };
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
      const stakes = switchStakes(view, parts.stat);
      return `your best is ${stakes.total}, ${outlookText(stakes)}`;
    }
    case 'respond': {
      const stakes = answerStakes(view, parts);
      const [sum, miss] = stakes.sums;
      const or = sum?.elemental?.matched === miss?.elemental?.matched ? ' or' : ' if matched, or';
      const total = miss ? `${must(sum).total}${or} ${miss.total}` : sumText(must(sum));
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
