import { only } from '../../../engine/bits.ts';
import { removeCard } from '../../../engine/playing-cards.ts';
import { forget } from '../../../inventions/progress.ts';
import { andThen, happen, PREVENTED, together } from '../../../inventions/run.ts';
import { hasAbility } from '../../../inventions/traits.ts';
import { boostAt, capturesAt, printedToward, rankToward } from './captures.ts';
import type { CaptureRule, OnCapture } from './captures.ts';
import type { Card } from './cards.ts';
import { CELLS, cellsIn, type Cell } from './grid.ts';
import { cardAt, cardCount, emptyCells, lay, NO_CARD, rivalOf, SEATS } from './state.ts';
import type { TriadState } from './state.ts';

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
    boost: boostAt(state, cell),
  });

  if (!state.rules.open) {
    // With one copy face up and one face down, the face-up one goes, so nothing is given away.
    if (me.faceUp.includes(card)) me.faceUp = me.faceUp.toSpliced(me.faceUp.indexOf(card), 1);
    else me.ruledOut = [...me.ruledOut, card];
  }

  if (!state.invented.compiled.isPlain) return captureByInventions(state, cell);
  const taken = capturesAt(state, cell, me.cells, rival.cells, story && captureTeller(state));
  me.cells |= taken;
  rival.cells &= ~taken;
  passTurn(state);
}

function captureTeller(state: TriadState): OnCapture {
  return (rule, from, beaten) => {
    for (const cell of cellsIn(beaten)) tellCapture(state, rule, from, cell);
    return beaten;
  };
}

function tellCapture(state: TriadState, rule: CaptureRule, from: Cell, cell: Cell): void {
  const read = rule === 'same' || rule === 'plus' ? printedToward : rankToward;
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

function captureByInventions(state: TriadState, placed: Cell): void {
  const { chance, story, turn } = state;
  const captures: [from: Cell, cell: Cell][] = [];
  happen(state, 'placing', placed, chance, story);

  const friends = state.seat(turn).cells;
  capturesAt(state, placed, friends, state.seat(rivalOf(turn)).cells, (rule, from, beaten) => {
    let taken = 0;
    for (const cell of cellsIn(beaten)) {
      if (resists(state, cell, from)) continue;
      if (story) tellCapture(state, rule, from, cell);
      changeSides(state, cell);
      captures.push([from, cell]);
      taken |= only(cell);
    }
    return taken;
  });
  if (!state.invented.compiled.mayAsk) return passTurn(state);

  // Each of these may move cards, so all are lined up before any acts.
  together(() => {
    for (const [from, cell] of captures) happen(state, 'captures', from, chance, story, cell);
    happen(state, 'placed', placed, chance, story);
  });
  andThen(state, 'pass-turn', chance, story);
}

/** Whether an invention keeps the card on `cell` from being captured. */
export function resists(state: TriadState, cell: Cell, from: Cell): boolean {
  if (state.result || hasAbility(state, 'safe', cell, from)) return true;
  return happen(state, 'would-be-captured', cell, state.chance, state.story, from) === PREVENTED;
}

export function changeSides(state: TriadState, cell: Cell): void {
  for (const held of state.seats) held.cells ^= only(cell);
}

export function passTurn(state: TriadState): void {
  if (state.result) return;
  if (emptyCells(state) === 0) return finishBoard(state);
  state.endTurn(rivalOf(state.turn));
  if (state.invented.compiled.mayAsk) {
    happen(state, 'turn-start', state.turn, state.chance, state.story);
  }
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
  for (const cell of CELLS) forget(state, cell);
  state.story?.tell({ type: 'sudden-death', seat: state.turn });
}
