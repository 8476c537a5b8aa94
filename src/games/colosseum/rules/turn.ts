import type { Chance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { codeOf } from '../../../engine/playing-cards.ts';
import { drawAmong } from '../../../engine/results.ts';
import { andThen, happen } from '../../../inventions/run.ts';
import { numberOf } from '../../../inventions/traits.ts';
import { hurt } from './changes.ts';
import { NO_CARDS, type Creature } from './creatures.ts';
import type { Teller } from './events.ts';
import { endGame, settleKnockOuts } from './knock-outs.ts';
import { draw } from './piles.ts';
import { activeOf, ENERGY_STAGE, rivalOf, SEATS, sideOf, type State } from './state.ts';
import { refresh } from './traits.ts';

/** `goOn` must follow. */
export function beginTurn(state: State, seat: Seat, chance: Chance, story: Teller): void {
  state.phase = 'main';
  state.turn = seat;
  state.turnNumber++;
  state.stage = ENERGY_STAGE;
  state.attachedEnergy = false;
  state.trainersPlayed = 0;
  state.retreated = false;
  state.cleanedUp = false;
  state.isEnding = false;
  state.goesAgain = false;

  story?.tell({ type: 'turn', seat, turnNumber: state.turnNumber });
  const { compiled, marks } = state.invented;
  if (marks.some(({ until }) => until === state.turnNumber - 1)) state.refreshedFor = null;
  const cards = compiled.isPlain ? 1 : numberOf(state, 'draw', 1, seat);
  if (state.turnNumber > 1 && cards > 0) draw(state, seat, cards, 'turn', chance, story);
  if (!compiled.isPlain) happen(state, 'turn-start', seat, chance, story);
}

/** Ends the free part of the turn. */
export function endTurn(state: State, chance: Chance, story: Teller): void {
  state.isEnding = true;
  goOn(state, chance, story);
}

/** Follows every move: runs the game on from wherever it stands, up to the next question. */
export function goOn(state: State, chance: Chance, story: Teller): void {
  // The game's own rules knock nothing out in the free part of a turn.
  if (state.invented.compiled.isPlain && !state.isEnding) return;
  if (state.invented.queue.length > 0) andThen(state, 'go-on', chance, story);
  else takeNextStep(state, chance, story);
}

/** Any step may set inventions off, so the next one waits for their questions. */
export function takeNextStep(state: State, chance: Chance, story: Teller): void {
  refresh(state);
  if (state.result || state.asking) return;
  if (settleKnockOuts(state, chance, story)) return goOn(state, chance, story);

  if (!state.sides[0].active || !state.sides[1].active) {
    state.phase = 'promote';
  } else if (!state.isEnding) {
    state.phase = 'main';
  } else if (state.cleanedUp) {
    passTurn(state, chance, story);
  } else if (sideOf(state, state.turn).hand.length > state.rules.handLimit) {
    state.phase = 'discard';
  } else {
    cleanUp(state, chance, story);
  }
}

function cleanUp(state: State, chance: Chance, story: Teller): void {
  state.cleanedUp = true;
  state.boost = 0;
  clearTable(state, story);
  sufferStatuses(state, story);
  const { isPlain } = state.invented.compiled;
  if (isPlain && !state.isHarmed) return passTurn(state, chance, story);
  happen(state, 'turn-end', state.turn, chance, story);
  goOn(state, chance, story);
}

function passTurn(state: State, chance: Chance, story: Teller): void {
  const seat = state.turn;
  activeOf(state, seat).fresh = false;
  for (const creature of sideOf(state, seat).bench) creature.fresh = false;
  if (state.turnNumber >= state.rules.turnLimit) {
    return endGame(state, drawAmong([...SEATS], 'limit'));
  }
  beginTurn(state, state.goesAgain ? seat : rivalOf(seat), chance, story);
  goOn(state, chance, story);
}

function clearTable(state: State, story: Teller): void {
  const { table, discard } = state;
  const firstDefender = discard.length + table.length;

  for (const card of table) discard.push(card);
  const rival = rivalOf(state.turn);
  discardDefenders(state, activeOf(state, rival));
  for (const creature of sideOf(state, rival).bench) discardDefenders(state, creature);
  if (table.length === 0 && discard.length === firstDefender) return;

  state.table = [];
  story?.tell({
    type: 'clear-table',
    seat: state.turn,
    table: table.map(codeOf),
    defenders: discard.slice(firstDefender).map(codeOf),
  });
}

function discardDefenders({ discard }: State, creature: Creature): void {
  creature.shield = 0;
  if (creature.defenders.length === 0) return;
  for (const card of creature.defenders) discard.push(card);
  creature.defenders = NO_CARDS;
}

function sufferStatuses(state: State, story: Teller): void {
  const seat = state.turn;
  const active = activeOf(state, seat);
  if (active.hindrance === 'paralysed') {
    active.hindrance = null;
    const creature = codeOf(active.top);
    story?.tell({ type: 'cure', seat, creature, status: ['paralysed'], cause: 'time' });
  }
  if (active.poisoned) hurt(state, active, state.rules.poisonDamage, 'poison', story);
}
