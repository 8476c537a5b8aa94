import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { capitalised, count, printable } from '../../../engine/words.ts';
import { cardAt, isItem, statAt } from './cards.ts';
import { CHALLENGE, PICK, SWITCH, cardIn, isAllIn, targetIn, verbIn } from './moves.ts';
import { seatAt, toMove, type ChallengeState } from './state.ts';

export function whyNot(state: ChallengeState, move: Move): string {
  const seat = toMove(state);
  if (seat === null) return 'The game is over.';
  const { deck, deckSize, resting, spent } = seatAt(state, seat);
  const { rules, catalogue, challenge } = state;
  const verb = verbIn(move);
  const card = cardIn(move);
  const name = printable(cardAt(catalogue, card).name);

  if (state.turnNumber === 0) {
    const wanted = count(deckSize - deck.length, 'more card');
    if (verb !== PICK) return `Decks come first: pick ${wanted}.`;
    return deck.includes(card)
      ? `${name} is already in your deck.`
      : `${name} is not in your pool.`;
  }

  if (verb === PICK) return 'The decks are settled, so no more cards can be picked.';
  if (challenge && verb === CHALLENGE) return 'You have been challenged, and must answer first.';
  if (!challenge && verb !== CHALLENGE) return 'Nobody has challenged you: you must challenge.';
  if (resting.includes(card)) return `${name} is resting for the rest of the game.`;
  if (!deck.includes(card)) return `${name} is not in your deck.`;

  if (verb === CHALLENGE) {
    if (targetIn(move) === seat) return 'You cannot challenge yourself.';
    return 'A player with no cards left cannot be challenged.';
  }
  if (verb === SWITCH) {
    const { stat, called } = must(challenge);
    if (!rules.itemSwitch) return 'Under these rules, items cannot change the stat.';
    if (!isItem(catalogue, card))
      return `Only an item can change the stat, and ${name} is not one.`;
    if (spent.includes(card)) return `${name} is spent: an item changes the stat only once a game.`;
    if (stat !== called) return 'Only one item may be used in a challenge.';
    return `The stat is already ${capitalised(statAt(stat))}: an item must change it.`;
  }
  if (isAllIn(move) && !rules.allIn) return 'Under these rules, nobody can go all-in.';
  return 'Under these rules, there are no elemental attacks.';
}
