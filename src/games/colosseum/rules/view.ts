import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { codeOf, sortedCodes, type Card } from '../../../engine/playing-cards.ts';
import { levelOf, type Creature } from './creatures.ts';
import type { ColosseumRules } from './options.ts';
import { creaturePosition } from './position.ts';
import { creaturesOf, SEATS, sideOf, STAGES, toMove, type State } from './state.ts';
import type { ColosseumView, CreatureView, InventedProgress, SideView } from './types.ts';

export function view(state: State, seat: Seat | null): ColosseumView {
  return {
    game: 'colosseum',
    rules: state.rules,
    seat,
    toMove: toMove(state),
    turn: state.turn,
    turnNumber: state.turnNumber,
    result: state.result,
    phase: state.phase,
    progress: {
      stage: must(STAGES[state.stage]),
      attachedEnergy: state.attachedEnergy,
      trainersPlayed: state.trainersPlayed,
      retreated: state.retreated,
      cleanedUp: state.cleanedUp,
      ...(!state.invented.compiled.isPlain && { invented: inventedProgress(state) }),
    },
    deckSize: state.deck.length,
    discard: state.discard.map(codeOf),
    table: state.table.map(codeOf),
    reshuffled: sortedCodes(state.reshuffled.filter((card) => isInDeckOrHand(state, card))),
    mulliganed: sortedCodes(state.mulliganed),
    seats: SEATS.map((owner) => sideView(state, owner, seat)),
  };
}

function inventedProgress({ isEnding, boost, goesAgain, asking }: State): InventedProgress {
  return { isEnding, boost, goesAgain, asking };
}

/** No secret for a reshuffled card: the only other places that it can be are face up. */
function isInDeckOrHand(state: State, card: Card): boolean {
  return state.deck.includes(card) || state.sides.some((side) => side.hand.includes(card));
}

function sideView(state: State, owner: Seat, viewer: Seat | null): SideView {
  const side = sideOf(state, owner);
  const faceUp = owner === viewer || state.phase !== 'setup';
  return {
    hand: owner === viewer ? side.hand.map(codeOf) : null,
    handSize: side.hand.length,
    known: viewer === null ? [] : side.known.map(codeOf),
    prizes: side.prizes.length,
    active: faceUp && side.active ? creatureView(state, side.active) : null,
    bench: faceUp ? side.bench.map((creature) => creatureView(state, creature)) : [],
    faceDown: faceUp ? 0 : creaturesOf(side).length,
    ...(side.stars > 0 && { stars: side.stars }),
  };
}

function creatureView({ rules, invented }: State, creature: Creature): CreatureView {
  const seen = viewOfCreature(rules, creature);
  return invented.compiled.isPlain ? seen : { ...seen, traits: { ...creature.traits } };
}

export function viewOfCreature(rules: ColosseumRules, creature: Creature): CreatureView {
  return Object.assign(creaturePosition(rules, creature), {
    top: codeOf(creature.top),
    suit: creature.suit,
    level: levelOf(creature),
    hp: creature.hp,
    power: creature.power,
    attackCost: creature.attackCost,
    retreatCost: creature.retreatCost,
    fresh: creature.fresh,
  });
}
