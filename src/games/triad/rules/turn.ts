import { removeCard } from '../../../engine/playing-cards.ts';
import { boostOf, capturesAt, printedToward, rankToward, type OnCapture } from './captures.ts';
import type { Card } from './cards.ts';
import { ALL_CELLS, cellsIn, type Cell } from './grid.ts';
import { cardAt, cardCount, lay, NO_CARD, rivalOf, SEATS, type TriadState } from './state.ts';

export function place(state: TriadState, card: Card, cell: Cell): void {
  const { turn: seat, story } = state;
  const me = state.seat(seat);
  const rival = state.seat(rivalOf(seat));
  removeCard(me.hand, card);
  lay(state, seat, card, cell);
  story?.tell({
    type: 'placed',
    seat,
    card: state.catalogue.named(card),
    cell: cell + 1,
    boost: boostOf(state, card, cell),
  });

  if (!state.rules.open) {
    // With one copy face up and one face down, the face-up one goes, so nothing is given away.
    if (me.faceUp.includes(card)) me.faceUp = me.faceUp.toSpliced(me.faceUp.indexOf(card), 1);
    else me.ruledOut = [...me.ruledOut, card];
  }

  const taken = capturesAt(state, cell, me.cells, rival.cells, story && captureTeller(state));
  me.cells |= taken;
  rival.cells &= ~taken;

  if ((me.cells | rival.cells) === ALL_CELLS) finishBoard(state);
  else state.endTurn(rivalOf(seat));
}

function captureTeller(state: TriadState): OnCapture {
  return (rule, from, taken) => {
    const read = rule === 'same' || rule === 'plus' ? printedToward : rankToward;
    for (const cell of cellsIn(taken)) {
      state.story?.tell({
        type: 'captured',
        seat: state.turn,
        rule,
        card: state.catalogue.named(cardAt(state, cell)),
        cell: cell + 1,
        from: from + 1,
        rank: read(state, from, cell),
        against: read(state, cell, from),
      });
    }
  };
}

function finishBoard(state: TriadState): void {
  const lead = cardCount(state, 0) - cardCount(state, 1);
  state.story?.tell({ type: 'counted', scores: SEATS.map((seat) => cardCount(state, seat)) });
  if (lead !== 0) state.win(lead > 0 ? 0 : 1, 'most-cards');
  else if (!state.rules.suddenDeath) state.tie('level');
  state.endTurn();
  if (state.result) return;

  for (const held of state.seats) {
    const cards = cellsIn(held.cells).map((cell) => cardAt(state, cell));
    for (const card of cards) state.catalogue.insert(held.hand, card);
    if (!state.rules.open) held.faceUp = state.catalogue.sort([...held.faceUp, ...cards]);
    held.cells = 0;
  }
  state.board.fill(NO_CARD);
  state.story?.tell({ type: 'sudden-death', seat: state.turn });
}
