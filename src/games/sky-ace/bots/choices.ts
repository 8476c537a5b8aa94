import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { isJoker, suitIndexOf, type Card } from '../../../engine/playing-cards.ts';
import { colourOf } from '../rules/board.ts';
import * as combat from '../rules/combat.ts';
import { bandOf, bitOf, type Band, type CardSet } from '../rules/frequencies.ts';
import { legalMoves } from '../rules/legal.ts';
import * as moves from '../rules/moves.ts';
import { behind, CENTRE, type Square } from '../rules/squares.ts';
import { fighterOf, handSize, NO_CARD, NO_SEAT } from '../rules/state.ts';
import { strikeOf, toMove, type State } from '../rules/state.ts';
import { Judge } from './judge.ts';
import { inBand } from './odds.ts';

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
  const judge = new Judge(state, must(toMove(state)));
  if (state.phase === 'attack') return attacks(judge);
  if (state.phase === 'block') return blocks(judge);

  const choices: Choice[] = [];
  const weighed: number[] = [];
  for (const move of legalMoves(state)) {
    const kind = kindOf(state, move);
    if (weighed.includes(kind)) continue;
    weighed.push(kind);
    choices.push({ move, worth: worthOf(judge, move) });
  }
  return choices;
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
    worth += judge.handWorth();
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

  let best = judge.handWorth() - judge.danger();
  weighAttacks(judge, (_target, _band, _cards, worth) => {
    if (worth > best) best = worth;
  });

  rider.at = at;
  rider.card = card;
  return best;
}

type Tally = (target: Seat, band: Band, cards: number, worth: number) => void;

function weighAttacks(judge: Judge, tally: Tally): void {
  const { state, me } = judge;
  for (let seat = 0; seat < state.fighters.length; seat++) {
    if (!combat.canTarget(state, seat)) continue;
    const target = fighterOf(state, seat);
    const band = combat.attackBand(me, target);
    const bonus = combat.bonusHits(state.rules, me, target);

    for (let cards = inBand(judge.held, band); cards >= 0 && cards + bonus > 0; cards--) {
      judge.spend(band, cards);
      const worth = judge.harm(seat, cards + bonus) + judge.handWorth() - judge.danger();
      judge.spend(band, -cards);
      tally(seat, band, cards, worth);
    }
  }
}

function attacks(judge: Judge): Choice[] {
  const choices = [{ move: moves.HOLD, worth: judge.handWorth() - judge.danger() }];
  weighAttacks(judge, (target, band, cards, worth) => {
    choices.push({ move: moves.attackMove(target, band, sparest(judge, band, cards)), worth });
  });
  return choices;
}

function blocks(judge: Judge): Choice[] {
  const { state, me, weights } = judge;
  const { rules } = state;
  const attacker = fighterOf(state, state.turn);
  const choices: Choice[] = [];

  for (const named of combat.suitsToName(rules, state.origin, me)) {
    const band = combat.defenceBand(rules, attacker, me, named);
    const bonus = combat.bonusBlocks(rules, band, attacker, me);
    for (let cards = 0; cards <= inBand(judge.held, band); cards++) {
      const damage = combat.damageOf(rules, strikeOf(state).hits, cards + bonus);
      const life = Math.max(0, me.life - damage);
      judge.spend(band, cards);
      const kept = bestKept(judge, me.hand.length - cards - handSize(rules, { ...me, life }));
      judge.spend(band, -cards);
      const worth = life === 0 ? -FALLING : kept - damage * weights.life;
      choices.push({ move: moves.blockMove(named, band, sparest(judge, band, cards)), worth });
    }
  }
  return choices;
}

/** The hand's worth after this many discards, each the one that costs least. */
function bestKept(judge: Judge, discards: number): number {
  if (discards <= 0) return judge.handWorth();
  let cheapest: Band = 0;
  let best = -Infinity;
  for (let band = 0; band < 4; band++) {
    if (inBand(judge.held, band) === 0) continue;
    judge.spend(band, 1);
    const worth = judge.handWorth();
    judge.spend(band, -1);
    if (worth <= best) continue;
    best = worth;
    cheapest = band;
  }
  judge.spend(cheapest, 1);
  const worth = bestKept(judge, discards - 1);
  judge.spend(cheapest, -1);
  return worth;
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
