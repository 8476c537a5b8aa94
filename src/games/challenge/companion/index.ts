// Challenge at a real table. The phone knows a card only once it has been turned up.

import type { Seat } from '../../../engine/game.ts';
import {
  switchOf,
  type Companion,
  type Dial,
  type Side,
} from '../../../web/companion/model/companion.ts';
import type { Tile, Unseen } from '../../../web/companion/model/companion.ts';
import { marksOn, runRules } from '../../../web/companion/model/inventions.ts';
import { atTheTable } from '../../../web/companion/model/unseen.ts';
import { sumText } from '../rules/battle.ts';
import { isItem } from '../rules/cards.ts';
import { challengerSum, type ChallengeEvent } from '../rules/events.ts';
import { cardIn, carry, holderOf, isResting, piecesIn } from '../rules/pieces.ts';
import type { ChallengeState, Piece } from '../rules/state.ts';
import { choiceOf, play, playable, turnUp, type Match } from './play.ts';

const UNSEEN: Unseen = { words: ['rival-hidden', 'reveal', 'snatch'], traits: [] };

/** The first would name a stat before any switch, and the others say what the screen shows. */
const UNTOLD = ['challenged', 'answered', 'shown'];

const PLACES = ['In a deck', 'Resting'];

/** Each deck is filled with stand-ins from its pool, which give way to the cards that are played. */
function start(state: ChallengeState): ChallengeState {
  state.seats.forEach((held, seat) => {
    const deck = state.catalogue.pool(seat).slice(0, held.deckSize);
    Object.assign(held, { deck, shown: [], spent: [], resting: [], out: false });
  });
  const invented = atTheTable(state.invented, UNSEEN);
  return Object.assign(state, { turn: 0, turnNumber: 0, result: null, taken: [], invented });
}

function piecesOf(state: ChallengeState, seat: Seat): Piece[] {
  return [...playable(state, seat), ...piecesIn(state, seat, 'resting')];
}

function tileOf(state: ChallengeState, piece: Piece, seat: Seat): Tile {
  const card = cardIn(piece);
  const toy = state.catalogue.face(card);
  const rests = isResting(state, piece);
  const badges = marksOn(state, piece);
  if (toy.stars) badges.push({ label: `★ ${toy.stars}` });
  if (!rests && state.seat(seat).spent.includes(card)) badges.push({ label: 'Spent' });
  return {
    ...choiceOf(state, piece),
    art: { toyId: state.catalogue.toyOf(card), toy },
    seat,
    badges,
    ...(rests && { stance: 'gone', note: 'Resting' }),
  };
}

function sides(state: ChallengeState): Side[] {
  return state.seats.map(({ deck }, seat) => ({
    figures: [{ label: 'Cards', value: deck.length }],
    tiles: piecesOf(state, seat).map((piece) => tileOf(state, piece, seat)),
  }));
}

function dialsOf({ state, names }: Match, piece: Piece, seat: Seat): Dial[] {
  const card = cardIn(piece);
  const held = state.seat(seat);
  const rests = isResting(state, piece);
  const { id, label } = choiceOf(state, piece);
  const group = `${names.label(seat)}: ${label}`;
  const move = (to: Seat, toRest: boolean): void => {
    if (!rests) turnUp(state, piece);
    carry(state, piece, to, toRest ? 'resting' : 'deck');
    if (!toRest) state.seat(to).out = false;
  };
  const dials: Dial[] = [
    {
      id: `${id} place`,
      group,
      label: 'Where',
      value: Number(rests),
      takes: PLACES,
      set: (place) => move(seat, place === 1),
    },
    {
      id: `${id} holder`,
      group,
      label: 'Whose',
      value: holderOf(state, piece),
      takes: names.seats.map((one) => names.label(one)),
      set: (to) => move(to, rests),
    },
  ];
  if (rests || !isItem(state.catalogue, card)) return dials;
  const spend = (isOn: boolean): void => {
    turnUp(state, piece);
    held.spent = [...held.spent.filter((other) => other !== card), ...(isOn ? [card] : [])];
  };
  const spent = switchOf(held.spent.includes(card), spend);
  return [...dials, { id: `${id} spent`, group, label: 'Spent', ...spent }];
}

const companion: Companion<ChallengeState, ChallengeEvent> = {
  unseen: UNSEEN,
  start,
  clone: (state) => state.clone(),
  begin(match, first) {
    match.state.first = first;
    runRules(match, () => match.state.beginTurn(first));
  },
  play,
  progress: (state) => state,
  setTurn: (state, seat) => void (state.turn = state.mover = seat),
  sides,
  dials: (match) =>
    match.names.seats.flatMap((seat) =>
      piecesOf(match.state, seat).flatMap((piece) => dialsOf(match, piece, seat)),
    ),
  sumOf: (event) =>
    event.type === 'battle'
      ? `${challengerSum(event)} against ${sumText(event.defender)}`
      : undefined,
  reword: ({ type }) => (UNTOLD.includes(type) ? null : undefined),
};

export default companion;
