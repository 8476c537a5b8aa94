import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { challenge as game } from '../rules/index.ts';
import type { ChallengeState } from '../rules/state.ts';
import type { ChallengeView } from '../rules/view.ts';
import { cardIn, statIn, targetIn } from './moves.ts';
import { exp } from '../../../bots/arithmetic.ts';
import { AllMoves, drawWeighted, sum } from './ballot.ts';
import { scoreChallenges } from './challenging.ts';
import { drawHidden } from './suspects.ts';

/** A challenge that scores this much less than another is taken to be e times rarer. */
const RIVAL_SLACK = 0.12;
/** The share of challenges taken to be outright bluffs or slips. */
const RIVAL_BLUFFS = 0.08;

/**
 * Guesses at the whole state, each as likely as the others. Unlike plain deals, they favour the
 * decks that a good player picks, and the face-down cards that explain the challenge just made.
 */
export function guessWorlds(view: ChallengeView, count: number, random: Random): ChallengeState[] {
  const worlds = Array.from({ length: count }, () => guessDecks(view, random));
  if (!view.challenge || view.challenge.card !== null) return worlds;

  const likelihoods = worlds.map((world) => guessFaceDown(world, random));
  return worlds.map(() => must(worlds[drawWeighted(likelihoods, random)]));
}

export function guessDecks(view: ChallengeView, random: Random): ChallengeState {
  const world = game.deal(view, random);
  if (view.rules.decks === 'random') return world;
  for (let seat = 0; seat < world.seats.length; seat++) {
    if (seat !== view.seat) repick(world, seat, random);
  }
  return world;
}

function repick(world: ChallengeState, seat: Seat, random: Random): void {
  const { deck, shown } = world.seat(seat);
  const hidden = deck.length - shown.length;
  // A dealt deck lists the shown cards first.
  deck.splice(shown.length, hidden, ...drawHidden(world, seat, hidden, random));
}

/** Lays a card that suits the challenge, and gives the chance of that challenge from this deck. */
function guessFaceDown(world: ChallengeState, random: Random): number {
  const challenge = must(world.challenge);
  const { spent } = world.seat(world.turn);
  const ballot = new AllMoves();
  scoreChallenges(world, ballot);

  const options = ballot.bestFirst();
  const best = must(options[0]).score;
  const keenness = options.map(({ score }) => exp((score - best) / RIVAL_SLACK));
  const total = sum(keenness);
  const chances = options.map(({ move }, index) => {
    const isThisOne = targetIn(move) === challenge.target && statIn(move) === challenge.called;
    if (!isThisOne || spent.includes(cardIn(move))) return 0;
    return ((1 - RIVAL_BLUFFS) * must(keenness[index])) / total + RIVAL_BLUFFS / options.length;
  });

  const laid = must(options[drawWeighted(chances, random)]).move;
  world.challenge = { ...challenge, card: cardIn(laid) };
  return sum(chances);
}
