import { STATS, type Stat } from '../../../collection/toy.ts';
import { must, refuse } from '../../../engine/errors.ts';
import type { Move, MoveForm, Seat } from '../../../engine/game.ts';
import { refuseShape } from '../../../engine/moves.ts';
import { listed, quote } from '../../../engine/words.ts';
import { cardAt, statAt, type Catalogue } from './cards.ts';
import * as moves from './moves.ts';
import { seatAt, type ChallengeState } from './state.ts';

export const MOVE_FORMS: readonly MoveForm[] = [
  { usage: 'pick <card>', help: 'Put a card of your pool in your deck.' },
  { usage: 'challenge <seat> <stat> <card>', help: 'Name a rival and a stat, and lay a card.' },
  { usage: 'switch <item> <stat>', help: 'Spend an item to change the stat.' },
  { usage: 'respond <card> [all-in] [elemental]', help: 'Answer the challenge with a card.' },
];

/** A move taken apart, with cards by id. */
export type MoveParts =
  | { readonly verb: 'pick'; readonly card: string }
  | {
      readonly verb: 'challenge';
      readonly target: Seat;
      readonly stat: Stat;
      readonly card: string;
    }
  | { readonly verb: 'switch'; readonly card: string; readonly stat: Stat }
  | {
      readonly verb: 'respond';
      readonly card: string;
      readonly allIn: boolean;
      readonly elemental: boolean;
    };

/** The parts of a legal move's text. */
export function partsOf(text: string): MoveParts {
  return readParts(text.split(' '));
}

/** A move's text, spelt as the list of legal moves spells it. */
export function textOf(parts: MoveParts): string {
  switch (parts.verb) {
    case 'pick':
      return `pick ${parts.card}`;
    case 'challenge':
      return `challenge ${parts.target} ${parts.stat} ${parts.card}`;
    case 'switch':
      return `switch ${parts.card} ${parts.stat}`;
    case 'respond':
      return `respond ${parts.card}${parts.allIn ? ' all-in' : ''}${parts.elemental ? ' elemental' : ''}`;
  }
}

export function decode(catalogue: Catalogue, move: Move): MoveParts {
  const card = cardAt(catalogue, moves.cardIn(move)).id;
  const stat = statAt(moves.statIn(move));
  switch (moves.verbIn(move)) {
    case moves.PICK:
      return { verb: 'pick', card };
    case moves.CHALLENGE:
      return { verb: 'challenge', target: moves.targetIn(move), stat, card };
    case moves.SWITCH:
      return { verb: 'switch', card, stat };
    case moves.RESPOND:
      return {
        verb: 'respond',
        card,
        allIn: moves.isAllIn(move),
        elemental: moves.isElemental(move),
      };
  }
}

export function formatMove(state: ChallengeState, move: Move): string {
  return textOf(decode(state.catalogue, move));
}

export function disguiseMove(state: ChallengeState, move: Move): string {
  const parts = decode(state.catalogue, move);
  const facesOutward = seatAt(state, state.turn).spent.includes(moves.cardIn(move));
  const isSecret = parts.verb === 'pick' || (parts.verb === 'challenge' && !facesOutward);
  return textOf(isSecret ? { ...parts, card: '?' } : parts);
}

export function parseMove(state: ChallengeState, words: readonly string[]): Move {
  const parts = readParts(words);
  const card =
    state.catalogue.indexes.get(parts.card) ??
    refuse('bad-move', `There is no card ${quote(parts.card)} in this game.`);

  switch (parts.verb) {
    case 'pick':
      return moves.pickMove(card);
    case 'challenge':
      if (parts.target >= state.seats.length) {
        refuse('bad-move', `The seats are numbered 0 to ${state.seats.length - 1}.`);
      }
      return moves.challengeMove(parts.target, STATS.indexOf(parts.stat), card);
    case 'switch':
      return moves.switchMove(card, STATS.indexOf(parts.stat));
    case 'respond':
      return moves.respondMove(card, parts.allIn, parts.elemental);
  }
}

const DECLARATIONS = ['', 'all-in', 'elemental', 'all-in elemental'];

function readParts([verb, ...rest]: readonly string[]): MoveParts {
  const word = (place: number): string => must(rest[place]);

  if (verb === 'pick' && rest.length === 1) return { verb, card: word(0) };
  if (verb === 'challenge' && rest.length === 3 && /^\d+$/.test(word(0))) {
    return { verb, target: Number(word(0)), stat: readStat(word(1)), card: word(2) };
  }
  if (verb === 'switch' && rest.length === 2) {
    return { verb, card: word(0), stat: readStat(word(1)) };
  }
  const declared = rest.slice(1);
  if (verb === 'respond' && rest.length > 0 && DECLARATIONS.includes(declared.join(' '))) {
    const allIn = declared.includes('all-in');
    return { verb, card: word(0), allIn, elemental: declared.includes('elemental') };
  }
  return refuseShape(MOVE_FORMS, verb);
}

function readStat(word: string): Stat {
  const stat = STATS.find((name) => name === word);
  return stat ?? refuse('bad-move', `The stats are ${listed(STATS)}.`);
}
