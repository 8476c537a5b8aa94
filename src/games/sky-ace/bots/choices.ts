import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { isJoker, suitIndexOf, type Card } from '../../../engine/playing-cards.ts';
import { colourOf } from '../rules/board.ts';
import * as combat from '../rules/combat.ts';
import { bandOf, bitOf, type Band, type CardSet } from '../rules/frequencies.ts';
import { legalMoves } from '../rules/legal.ts';
import * as moves from '../rules/moves.ts';
import { behind, CENTRE, type Square } from '../rules/squares.ts';
import { fighterOf, NO_CARD, NO_SEAT } from '../rules/state.ts';
import { strikeOf, toMove, type State } from '../rules/state.ts';
import { blockGain, turnGain, type Blow } from './gains.ts';
import { Judge } from './judge.ts';
import { inBand } from './odds.ts';
import { weighMove, type WeighMove } from './weights.ts';

export interface Choice {
  readonly move: Move;
  /** In points of life. Only differences between one question's choices mean anything. */
  readonly worth: number;
}

/** No block is worth saving when the other choice is to fall. */
const FALLING = 100;
/** Enough to settle which of two like cards goes, and never more. */
const TIE_BREAK = 0.002;

/**
 * The mover's sensible moves, each with its worth. Of the many lists of cards that an attack or
 * a block could use, there is one of each length. Nothing here reads a hidden hand.
 */
export function choicesIn(state: State): Choice[] {
  return optionsIn(state, weighMove).map(({ move, weighed }) => ({ move, worth: weighed() }));
}

/** A choice that is weighed only when asked, so that training can tell whose features are whose. */
export interface Option {
  readonly move: Move;
  readonly weighed: () => number;
}

export function optionsIn(state: State, weigh: WeighMove): Option[] {
  const judge = new Judge(state, must(toMove(state)), weigh);
  if (state.phase === 'attack') return attacks(judge);
  if (state.phase === 'block') return blocks(judge);

  const options: Option[] = [];
  const kinds: number[] = [];
  for (const move of legalMoves(state)) {
    const kind = kindOf(state, move);
    if (kinds.includes(kind)) continue;
    kinds.push(kind);
    options.push({ move, weighed: () => worthOf(judge, move) });
  }
  return options;
}

export function bestOf(choices: readonly Choice[]): Choice {
  return choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best));
}

/** Equal for moves that differ only by cards that play alike. */
function kindOf(state: State, move: Move): number {
  const card = moves.cardIn(move);
  if (card === NO_CARD || isJoker(card)) return move;
  const colour = colourOf(card) === 'red' ? 1 : 0;
  const suit = state.rules.defence === 'suits' ? suitIndexOf(card) : colour;
  return moves.withCard(move, bandOf(card) * 4 + suit);
}

/** For a placing, or a move that plays one card. */
function worthOf(judge: Judge, move: Move): number {
  const { state, me } = judge;
  const verb = moves.verbIn(move);
  const seat = moves.seatIn(move);
  if (verb === 'setup') {
    return standing(judge, seat, moves.squareIn(move, CENTRE), fighterOf(state, seat).card);
  }
  const card = moves.cardIn(move);
  if (card === NO_CARD) return 0;

  let worth = -TIE_BREAK * usefulness(judge, card);
  if (verb === 'discard') return worth + nextTurnWithout(state, card);
  judge.spend(bandOf(card), 1);
  if (verb === 'move') {
    worth += standing(judge, state.turn, moves.squareIn(move, me.at), card);
  } else if (verb === 'knockback') {
    state.pushed = seat;
    worth += standing(judge, seat, behind(me.at, fighterOf(state, seat).at), card);
    state.pushed = NO_SEAT;
  } else {
    worth += turnGain(judge, null);
  }
  judge.spend(bandOf(card), -1);
  return worth;
}

/** The best that a wounded hero could do in its own turn, as the heroes stand, after a discard. */
function nextTurnWithout(state: State, card: Card): number {
  const turn = strikeOf(state).target;
  const fighters = state.fighters.map((fighter, seat) => ({
    ...fighter,
    hand: seat === turn ? fighter.hand.filter((held) => held !== card) : fighter.hand,
  }));
  const next: State = { ...state, fighters, turn, phase: 'lay', pushed: NO_SEAT, strike: null };
  return bestOf(choicesIn(next)).worth;
}

/** The worth of the best attack, or of holding, were a hero on this card and square. */
function standing(judge: Judge, seat: Seat, square: Square, underfoot: Card): number {
  const rider = fighterOf(judge.state, seat);
  const { at, card } = rider;
  rider.at = square;
  rider.card = underfoot;

  const worth = turnGain(judge, bestBlow(judge));

  rider.at = at;
  rider.card = card;
  return worth;
}

/** By the judge's rough figures, which are quicker than the full ones. Null is to hold. */
function bestBlow(judge: Judge): Blow | null {
  let best: Blow | null = null;
  let most = judge.handWorth() - judge.danger();
  for (const blow of blowsFor(judge)) {
    judge.spend(blow.band, blow.cards);
    const worth = judge.harm(blow.target, blow.hits) + judge.handWorth() - judge.danger();
    judge.spend(blow.band, -blow.cards);
    if (worth <= most) continue;
    best = blow;
    most = worth;
  }
  return best;
}

function blowsFor({ state, me, held }: Judge): Blow[] {
  const blows: Blow[] = [];
  for (let target = 0; target < state.fighters.length; target++) {
    if (!combat.canTarget(state, target)) continue;
    const other = fighterOf(state, target);
    const band = combat.attackBand(me, other);
    const bonus = combat.bonusHits(state, me, other);
    for (let cards = inBand(held, band); cards >= 0 && cards + bonus > 0; cards--) {
      blows.push({ target, band, cards, hits: cards + bonus });
    }
  }
  return blows;
}

function attacks(judge: Judge): Option[] {
  const strikes = blowsFor(judge).map((blow) => ({
    move: moves.attackMove(blow.target, blow.band, sparest(judge, blow.band, blow.cards)),
    weighed: () => turnGain(judge, blow),
  }));
  return [{ move: moves.HOLD, weighed: () => turnGain(judge, null) }, ...strikes];
}

function blocks(judge: Judge): Option[] {
  const { state, me } = judge;
  const { rules } = state;
  const attacker = fighterOf(state, state.turn);
  const options: Option[] = [];

  for (const named of combat.suitsToName(rules, state.origin, me)) {
    const band = combat.defenceBand(rules, attacker, me, named);
    const bonus = combat.bonusBlocks(state, band, attacker, me);
    for (let cards = 0; cards <= inBand(judge.held, band); cards++) {
      const damage = combat.damageOf(rules, strikeOf(state).hits, cards + bonus);
      options.push({
        move: moves.blockMove(named, band, sparest(judge, band, cards)),
        weighed: () => (damage >= me.life ? -FALLING : blockGain(judge, band, cards, damage)),
      });
    }
  }
  return options;
}

/** The cards of a band that would be missed least. */
function sparest(judge: Judge, band: Band, count: number): CardSet {
  if (count === 0) return 0;
  const cards = judge.me.hand.filter((card) => bandOf(card) === band);
  if (count < cards.length) {
    cards.sort((one, other) => usefulness(judge, one) - usefulness(judge, other));
  }
  return cards.slice(0, count).reduce((set, card) => set | bitOf(card), 0);
}

/** For laying later: a Joker fits anywhere, and a scarce colour or a safe suit is worth having. */
function usefulness({ state, me }: Judge, card: Card): number {
  if (isJoker(card)) return 1;
  let usefulness = 0;
  for (const other of me.hand) if (colourOf(other) === colourOf(card)) usefulness--;
  if (state.rules.defence === 'classic') return usefulness;
  return usefulness - (me.sheet.defenceBands[suitIndexOf(card)] as Band);
}
