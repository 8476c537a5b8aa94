import type { Chance } from '../../../engine/chance.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { codeOf, type Card } from '../../../engine/playing-cards.ts';
import { drawAmong } from '../../../engine/results.ts';
import { andThen, happen } from '../../../inventions/run.ts';
import { discard, drawUp, tidy } from './cards.ts';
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
import { boostFrom, STARS_A_BOOST } from './head-starts.ts';
import { DEFENCES } from './hero.ts';
import { layMove } from './laying.ts';
import { cardIn, listIn, seatIn, suitIn, verbIn } from './moves.ts';
import { attackBetween } from './squares.ts';
import {
  fighterOf,
  handSize,
  NO_CARD,
  NO_SEAT,
  seatAfter,
  seatsWhere,
  strikeOf,
  type Fighter,
  type State,
} from './state.ts';
import { end, wound } from './wounds.ts';

/** The parts of a turn that wait for inventions to finish. */
export const RESUMES = {
  'ask-block': askBlock,
  'finish-turn': finishTurn,
  'pass-turn': passTurn,
  'cut-turn-short': cutTurnShort,
};

export function apply(state: State, move: Move, chance: Chance, story?: Telling): void {
  switch (verbIn(move)) {
    case 'setup':
      layMove(state, move, story);
      if (state.phase === 'attack') happen(state, 'turn-start', state.turn, chance, story);
      return;
    case 'move':
    case 'knockback':
      layMove(state, move, story);
      if (state.invented.compiled.mayAsk) afterLaying(state, chance, story);
      return;
    case 'pass':
      pass(state, cardIn(move), story);
      return finishTurn(state, chance, story);
    case 'attack':
      attack(state, seatIn(move), listIn(move), story);
      if (state.invented.compiled.mayAsk) afterAttacking(state, chance, story);
      return;
    case 'hold':
      story?.tell({ type: 'held', seat: state.turn });
      if (!state.invented.compiled.mayAsk) return finishTurn(state, chance, story);
      happen(state, 'holds', state.turn, chance, story);
      return andThen(state, 'finish-turn', chance, story);
    case 'block':
      block(state, suitIn(move), listIn(move), chance, story);
      return andThen(state, 'finish-turn', chance, story);
    case 'discard': {
      const seat = strikeOf(state).target;
      discard(state, seat, cardIn(move));
      story?.tell({ type: 'discarded', seat, card: codeOf(cardIn(move)) });
      return finishTurn(state, chance, story);
    }
  }
}

export function afterLaying(state: State, chance: Chance, story: Telling): void {
  const { turn, pushed } = state;
  if (pushed === NO_SEAT) {
    happen(state, 'moves', turn, chance, story);
  } else {
    happen(state, 'knocks-back', turn, chance, story, pushed);
    happen(state, 'knocked-back', pushed, chance, story, turn);
  }
}

function afterAttacking(state: State, chance: Chance, story: Telling): void {
  const { target } = strikeOf(state);
  happen(state, 'attacks', state.turn, chance, story, target);
  happen(state, 'attacked', target, chance, story, state.turn);
  andThen(state, 'ask-block', chance, story);
}

function askBlock(state: State, chance: Chance, story: Telling): void {
  if (strikeOf(state).hits > 0) return;
  story?.tell({ type: 'missed', seat: state.turn });
  finishTurn(state, chance, story);
}

/** For a hero that fell in its own turn, while the game still waited for it to play. */
function cutTurnShort(state: State, chance: Chance, story: Telling): void {
  const isAsked = state.phase === 'lay' || state.phase === 'attack';
  if (isAsked && fighterOf(state, state.turn).life === 0) finishTurn(state, chance, story);
}

function pass(state: State, card: Card, story: Telling): void {
  if (card !== NO_CARD) discard(state, state.turn, card);
  story?.tell({ type: 'passed', seat: state.turn, card: card === NO_CARD ? null : codeOf(card) });
}

/** Gives how many went. They must already be counted in the bonus. */
function spendStars(fighter: Fighter): number {
  const used = boostFrom(fighter.stars) * STARS_A_BOOST;
  fighter.stars -= used;
  return used;
}

function attack(state: State, target: Seat, cards: readonly Card[], story: Telling): void {
  const attacker = fighterOf(state, state.turn);
  const other = fighterOf(state, target);
  const bonus = bonusHits(state, attacker, other);
  const hits = cards.length + bonus;
  const stars = spendStars(attacker);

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
    ...(stars > 0 && { stars }),
    hits,
  });
}

function block(
  state: State,
  named: SuitIndex,
  cards: readonly Card[],
  chance: Chance,
  story: Telling,
): void {
  const { rules, turn } = state;
  const { target: seat, hits } = strikeOf(state);
  const attacker = fighterOf(state, turn);
  const target = fighterOf(state, seat);
  const band = defenceBand(rules, attacker, target, named);
  const bonus = bonusBlocks(state, band, attacker, target);
  const blocks = Math.max(0, cards.length + bonus);
  const damage = damageOf(rules, hits, blocks);
  const stars = spendStars(target);

  for (const card of cards) discard(state, seat, card);
  story?.tell({
    type: 'blocked',
    seat,
    attacker: turn,
    defence: DEFENCES[defendingSuit(rules, target, named)] ?? attackBetween(attacker.at, target.at),
    frequency: frequencyOf(band),
    cards: cards.map(codeOf),
    bonus,
    ...(stars > 0 && { stars }),
    blocks,
    hits,
    damage,
  });
  if (damage === 0) {
    happen(state, 'blocks', seat, chance, story, turn);
    return;
  }

  const dealt = happen(state, 'would-wound', turn, chance, story, seat, damage);
  const lost = wound(state, { seat, by: turn, damage: dealt, isAttack: true }, chance, story);
  if (lost > 0) happen(state, 'wounds', turn, chance, story, seat, lost);
}

/** Steps 4 and 5, stopping to ask a wounded hero for each discard. */
function finishTurn(state: State, chance: Chance, story: Telling): void {
  const { rules, strike } = state;
  const target = strike && fighterOf(state, strike.target);
  if (target && target.hand.length > handSize(state, target)) {
    state.phase = 'discard';
    return;
  }

  drawUp(state, state.turn, chance, story);
  if (strike) drawUp(state, strike.target, chance, story);
  if (rules.tidyBoard) tidy(state, story);
  if (!state.invented.compiled.mayAsk) return passTurn(state, chance, story);
  happen(state, 'turn-end', state.turn, chance, story);
  andThen(state, 'pass-turn', chance, story);
}

function passTurn(state: State, chance: Chance, story: Telling): void {
  if (state.turnNumber >= state.rules.turnLimit) {
    const standing = seatsWhere(state, ({ life }) => life > 0);
    return end(state, drawAmong(standing, 'limit'));
  }
  state.turn = takeNextTurn(state, story);
  state.turnNumber++;
  state.phase = 'lay';
  state.pushed = NO_SEAT;
  state.strike = null;
  story?.tell({ type: 'turn', seat: state.turn, turnNumber: state.turnNumber });
  if (state.invented.compiled.mayAsk) happen(state, 'turn-start', state.turn, chance, story);
}

/** Whose turn comes next. It uses up any extra or missed turns on the way. */
function takeNextTurn(state: State, story: Telling): Seat {
  const mover = fighterOf(state, state.turn);
  if (mover.extraTurns > 0) {
    mover.extraTurns = 0;
    return state.turn;
  }
  let seat = seatAfter(state, state.turn);
  for (; fighterOf(state, seat).extraTurns < 0; seat = seatAfter(state, seat)) {
    fighterOf(state, seat).extraTurns = 0;
    story?.tell({ type: 'skipped', seat });
  }
  return seat;
}
