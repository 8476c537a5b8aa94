import type { Chance } from '../../../engine/chance.ts';
import type { Move, Result, Seat } from '../../../engine/game.ts';
import { codeOf, removeCard, type Card } from '../../../engine/playing-cards.ts';
import { drawAmong, win } from '../../../engine/results.ts';
import { discard, drawUp, lay, tidy } from './cards.ts';
import {
  attackBand,
  bonusBlocks,
  bonusHits,
  damageOf,
  defenceBand,
  defendingSuit,
  type SuitIndex,
} from './combat.ts';
import type { Telling } from './events.ts';
import { frequencyOf } from './frequencies.ts';
import { DEFENCES } from './hero.ts';
import { cardIn, listIn, seatIn, squareIn, suitIn, verbIn } from './moves.ts';
import { place } from './setup.ts';
import { attackBetween, behind, CENTRE, nameOf, NOWHERE, type Square } from './squares.ts';
import {
  fighterOf,
  handSize,
  isEnemy,
  NO_CARD,
  NO_SEAT,
  pilesOf,
  seatsWhere,
  strikeOf,
  type State,
} from './state.ts';

export function apply(state: State, move: Move, chance: Chance, story?: Telling): void {
  switch (verbIn(move)) {
    case 'setup':
      return place(state, seatIn(move), squareIn(move, CENTRE), story);
    case 'move':
      return step(state, cardIn(move), squareIn(move, fighterOf(state, state.turn).at), story);
    case 'knockback':
      return knockBack(state, cardIn(move), seatIn(move), story);
    case 'pass':
      pass(state, cardIn(move), story);
      return finishTurn(state, chance, story);
    case 'attack':
      return attack(state, seatIn(move), listIn(move), story);
    case 'hold':
      story?.tell({ type: 'held', seat: state.turn });
      return finishTurn(state, chance, story);
    case 'block':
      block(state, suitIn(move), listIn(move), story);
      if (state.phase !== 'over') finishTurn(state, chance, story);
      return;
    case 'discard': {
      const seat = strikeOf(state).target;
      discard(state, seat, cardIn(move));
      story?.tell({ type: 'discarded', seat, card: codeOf(cardIn(move)) });
      return finishTurn(state, chance, story);
    }
  }
}

function step(state: State, card: Card, to: Square, story: Telling): void {
  const seat = state.turn;
  const from = fighterOf(state, seat).at;
  story?.tell({ type: 'moved', seat, card: codeOf(card), from: nameOf(from), to: nameOf(to) });
  layUnder(state, seat, card, to, story);
}

function knockBack(state: State, card: Card, target: Seat, story: Telling): void {
  const from = fighterOf(state, target).at;
  const to = behind(fighterOf(state, state.turn).at, from);
  story?.tell({
    type: 'knocked-back',
    seat: state.turn,
    target,
    card: codeOf(card),
    from: nameOf(from),
    to: nameOf(to),
  });
  state.pushed = target;
  layUnder(state, target, card, to, story);
}

/** The seat whose turn it is lays a card, and `rider` goes onto it. */
function layUnder(state: State, rider: Seat, card: Card, square: Square, story: Telling): void {
  removeCard(fighterOf(state, state.turn).hand, card);
  lay(state, state.turn, card, square, story);
  const fighter = fighterOf(state, rider);
  fighter.at = square;
  fighter.card = card;
  state.phase = 'attack';
}

function pass(state: State, card: Card, story: Telling): void {
  if (card !== NO_CARD) discard(state, state.turn, card);
  story?.tell({ type: 'passed', seat: state.turn, card: card === NO_CARD ? null : codeOf(card) });
}

function attack(state: State, target: Seat, cards: readonly Card[], story: Telling): void {
  const attacker = fighterOf(state, state.turn);
  const other = fighterOf(state, target);
  const bonus = bonusHits(state.rules, attacker, other);
  const hits = cards.length + bonus;

  for (const card of cards) discard(state, state.turn, card);
  state.strike = { target, cards, hits };
  state.phase = 'block';
  story?.tell({
    type: 'attacked',
    seat: state.turn,
    target,
    attack: attackBetween(attacker.at, other.at),
    frequency: frequencyOf(attackBand(attacker, other)),
    cards: cards.map(codeOf),
    bonus,
    hits,
  });
}

function block(state: State, named: SuitIndex, cards: readonly Card[], story: Telling): void {
  const { rules } = state;
  const { target: seat, hits } = strikeOf(state);
  const attacker = fighterOf(state, state.turn);
  const target = fighterOf(state, seat);
  const band = defenceBand(rules, attacker, target, named);
  const bonus = bonusBlocks(rules, band, attacker, target);
  const blocks = cards.length + bonus;
  const damage = damageOf(rules, hits, blocks);

  for (const card of cards) discard(state, seat, card);
  story?.tell({
    type: 'blocked',
    seat,
    attacker: state.turn,
    defence: DEFENCES[defendingSuit(rules, target, named)] ?? attackBetween(attacker.at, target.at),
    frequency: frequencyOf(band),
    cards: cards.map(codeOf),
    bonus,
    blocks,
    hits,
    damage,
  });
  if (damage === 0) return;

  const lost = Math.min(damage, target.life);
  target.life -= lost;
  story?.tell({ type: 'wounded', seat, by: state.turn, lost, life: target.life });
  if (target.life === 0) fall(state, seat, story);
}

function fall(state: State, seat: Seat, story: Telling): void {
  const fallen = fighterOf(state, seat);
  story?.tell({
    type: 'fell',
    seat,
    by: state.turn,
    square: nameOf(fallen.at),
    cards: fallen.hand.map(codeOf),
  });
  pilesOf(state, seat).discard.push(...fallen.hand);
  fallen.hand = [];
  fallen.at = NOWHERE;
  fallen.card = NO_CARD;

  const victor = fighterOf(state, state.turn);
  if (state.fighters.some((other) => isEnemy(victor, other))) return;
  const team = seatsWhere(state, ({ sheet }) => sheet.side === victor.sheet.side);
  end(state, win(team, 'last-standing'));
}

/** Steps 4 and 5, stopping to ask a wounded hero for each discard. */
function finishTurn(state: State, chance: Chance, story: Telling): void {
  const { rules, strike, fighters } = state;
  const target = strike && fighterOf(state, strike.target);
  if (target && target.hand.length > handSize(rules, target)) {
    state.phase = 'discard';
    return;
  }

  drawUp(state, state.turn, chance, story);
  if (strike) drawUp(state, strike.target, chance, story);
  if (rules.tidyBoard) tidy(state, story);

  if (state.turnNumber >= rules.turnLimit) {
    const standing = seatsWhere(state, ({ life }) => life > 0);
    return end(state, drawAmong(standing, 'limit'));
  }
  do state.turn = (state.turn + 1) % fighters.length;
  while (fighterOf(state, state.turn).life === 0);
  state.turnNumber++;
  state.phase = 'lay';
  state.pushed = NO_SEAT;
  state.strike = null;
  story?.tell({ type: 'turn', seat: state.turn, turnNumber: state.turnNumber });
}

function end(state: State, result: Result): void {
  state.result = result;
  state.phase = 'over';
  state.pushed = NO_SEAT;
  state.strike = null;
}
