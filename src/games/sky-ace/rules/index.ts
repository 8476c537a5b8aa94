import { refuse } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { codeOf, type Card } from '../../../engine/playing-cards.ts';
import { inventive } from '../../../inventions/inventive-game.ts';
import { whyNotBy } from '../../../kit/why.ts';
import { allows } from './allows.ts';
import { deal } from './deal.ts';
import { describe, describeResult, prompt } from './describe.ts';
import { reveals, type SkyAceEvent } from './events.ts';
import { headStarts } from './head-starts.ts';
import { WORDS } from './inventions/words.ts';
import { legalMoves } from './legal.ts';
import { moveInWords } from './move-words.ts';
import { decode, formatMove, MOVE_FORMS, parseMove, partsOf } from './moves.ts';
import { OPTIONS, PRESETS, SEAT_OPTIONS, type SkyAceRules, type SkyAceSeat } from './options.ts';
import { fromPosition, toPosition } from './position.ts';
import type { SkyAcePosition, SkyAcePositionInput } from './position.ts';
import { rulebook } from './rulebook.ts';
import { fillSeats, start } from './setup.ts';
import { MOST_SEATS } from './slots.ts';
import { NOWHERE } from './squares.ts';
import { clone, NO_CARD, ownerOf, seatsWhere, teamOf, toMove, type State } from './state.ts';
import { apply } from './turn.ts';
import { viewOf, type SkyAceView } from './view.ts';

export interface SkyAceTypes {
  readonly rules: SkyAceRules;
  readonly seat: SkyAceSeat;
  readonly state: State;
  readonly view: SkyAceView;
  readonly event: SkyAceEvent;
  readonly position: SkyAcePosition;
  readonly positionInput: SkyAcePositionInput;
}

const brokenRule = whyNotBy(allows);

const ownRules: Game<SkyAceTypes> = {
  id: 'sky-ace',
  name: 'Sky Ace',
  tagline: 'Superheroes brawl across a rooftop of playing cards.',
  credit: 'By Jeff Moore, as described and tweaked on the blog The Stronghold Rebuilt.',
  minutes: 10,
  seats: { min: 2, max: MOST_SEATS },
  brings: 'hero',
  revision: 1,
  options: OPTIONS,
  seatOptions: SEAT_OPTIONS,
  presets: PRESETS,
  moveForms: MOVE_FORMS,
  rulebook,

  headStarts,
  fillSeats: (seats, _rules, random) => fillSeats(seats, random),
  start: ({ rules, seats }, chance, story) => start(rules, seats, chance, story),
  fromPosition: ({ rules, seats }, position) => fromPosition(rules, seats, position),
  toPosition,
  isMidTurn: (state) => state.phase !== 'lay',
  clone,

  toMove,
  result: (state) => state.result,
  seatsInPlay: (state) => seatsWhere(state, ({ life }) => life > 0),
  teamOf,
  legalMoves,
  apply,

  formatMove,
  parseMove(state, words) {
    const move = parseMove(state, words);
    return move < 0 ? refuse('illegal-move', brokenRule(state, partsOf(words.join(' ')))) : move;
  },
  whyNot: (state, move) => brokenRule(state, decode(state, move)),

  view: viewOf,
  deal,
  pieces,

  describe,
  moveInWords,
  describeResult,
  prompt,
  reveals,
};

export const skyAce = inventive(ownRules, WORDS);

function pieces({ rules, board, piles, fighters }: State): string[] {
  const label = (owner: number, card: Card): string => `${owner}:${codeOf(card)}`;
  return [
    ...board.map(({ owner, card }) => label(owner, card)),
    ...piles.flatMap(({ deck, discard }, owner) =>
      [...deck, ...discard].map((card) => label(owner, card)),
    ),
    ...fighters.flatMap(({ hand, at, card }, seat) => {
      const waiting = at === NOWHERE && card !== NO_CARD ? [card] : [];
      return [...hand, ...waiting].map((held) => label(ownerOf(rules, seat), held));
    }),
  ];
}
