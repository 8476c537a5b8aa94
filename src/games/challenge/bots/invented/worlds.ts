import { worldOf, type World } from '../../../../bots/inventions/trial.ts';
import { must } from '../../../../engine/errors.ts';
import type { Random } from '../../../../engine/random.ts';
import { challenge, type ChallengeTypes } from '../../rules/index.ts';
import type { ChallengeState } from '../../rules/state.ts';
import type { ChallengeView } from '../../rules/view.ts';
import { guessFaceDown } from '../answering.ts';
import { drawWeighted } from '../ballot.ts';
import { guessDecks } from '../worlds.ts';
import type { Matchups } from './matchups.ts';

/** A guess in which rivals picked good cards, and the one face down suits the stat that was called. */
export function likelyWorld(
  view: ChallengeView,
  matchups: Matchups | undefined,
  random: Random,
): World<ChallengeTypes> {
  const guess = guessDecks(view, random);
  if (view.challenge?.card === null) layLikelyCard(guess, matchups, random);
  return worldOf(guess, random);
}

function layLikelyCard(
  guess: ChallengeState,
  matchups: Matchups | undefined,
  random: Random,
): void {
  const open = must(guess.challenge);
  const suspects = guessFaceDown(guess, open, matchups);
  const odds = suspects.map((suspect) => suspect.odds);
  const { card } = must(suspects[drawWeighted(odds, random)]);
  // A dealt deck lists its hidden cards last.
  const { deck } = guess.seat(guess.turn);
  if (!deck.includes(card)) deck[deck.length - 1] = card;
  guess.challenge = { ...open, card };
}

export function likelyWorlds(
  guess: ChallengeState,
  matchups: Matchups | undefined,
  count: number,
  random: Random,
): World<ChallengeTypes>[] {
  const view = challenge.view(guess, challenge.toMove(guess));
  return Array.from({ length: count }, () => likelyWorld(view, matchups, random));
}
