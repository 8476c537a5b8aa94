import { must } from '../../../engine/errors.ts';
import type { Move, Seat } from '../../../engine/game.ts';
import { cardName, codeOf, FULL_DECK, isJoker, rankOf } from '../../../engine/playing-cards.ts';
import type { Card } from '../../../engine/playing-cards.ts';
import { mayHappen } from '../../../inventions/run.ts';
import { tileId, type Choice, type Offer } from '../../../web/companion/model/companion.ts';
import type { Entry } from '../../../web/companion/model/entry.ts';
import { runRules, usesOf } from '../../../web/companion/model/inventions.ts';
import { createCreature, evolvesInto, isBasic, type Creature } from '../rules/creatures.ts';
import type { ColosseumEvent } from '../rules/events.ts';
import type { Trainer } from '../rules/lineup.ts';
import { targetIn } from '../rules/moves.ts';
import { addTrainerMoves } from '../rules/playing.ts';
import { activeOf, creatureNamed, creaturesOf, rivalOf } from '../rules/state.ts';
import { SEATS, sideOf, type State } from '../rules/state.ts';
import type { TrainerId } from '../rules/trainers.ts';
import { beginTurn, goOn } from '../rules/turn.ts';

export type Duel = Entry<State, ColosseumEvent>;

/** Stands for a prize or an energy, whatever it really is. */
export const ANY_CARD: Card = 0;

/** The others move only cards, so the phone need not hear of them. */
const COUNTED: readonly TrainerId[] = ['potion', 'transfer', 'defender', 'plus-power', 'heal'];

export function idOf({ top }: Creature): string {
  return tileId(codeOf(top));
}

function choiceOf(creature: Creature): Choice {
  return { id: idOf(creature), label: cardName(creature.top) };
}

export function freeCards({ sides }: State): Card[] {
  const inPlay = sides.flatMap(creaturesOf).flatMap(({ cards }) => cards);
  return FULL_DECK.filter((card) => !inPlay.includes(card));
}

function basics(state: State, take: (card: Card) => void): Offer[] {
  return freeCards(state)
    .filter(isBasic)
    .map((card) => ({
      id: codeOf(card),
      label: cardName(card),
      art: { playingCard: codeOf(card) },
      run: () => take(card),
    }));
}

/** For a creature that is there already, and so sets nothing off. */
export function putDown(state: State, seat: Seat, card: Card): Creature {
  const side = sideOf(state, seat);
  const creature = createCreature(state.rules, card, side.stars);
  side.bench.push(creature);
  state.refreshedFor = null;
  return creature;
}

export function begin(duel: Duel, first: Seat): void {
  const { state, names, story } = duel;
  for (const seat of SEATS) {
    const side = sideOf(state, seat);
    const cards = (): Offer[] => basics(state, (card) => putDown(state, seat, card));
    duel.offer(`Which is ${names.whose(seat)} active creature?`, cards(), { seat });
    side.active = must(side.bench.pop());

    const done = { id: 'done', label: 'That is all', run() {} };
    for (let told = 0; told === side.bench.length && told < state.rules.benchSize; told++) {
      duel.offer(`Any on ${names.whose(seat)} bench?`, [done, ...cards()], { seat });
    }
  }
  runRules(duel, () => {
    beginTurn(state, first, duel, story);
    goOn(state, duel, story);
  });
  answerTheRules(duel);
}

export function play(duel: Duel): void {
  const { state } = duel;
  const side = sideOf(state, state.turn);
  const toBench = basics(state, (card) => duel.play(`bench ${codeOf(card)}`));
  duel.offer('Tap your creature, then the one that it attacks.', [
    ...creaturesOf(side).map((one) => ({ ...choiceOf(one), run: () => actWith(duel, one) })),
    { id: 'end', label: 'End turn', run: () => duel.play('end') },
    side.bench.length < state.rules.benchSize && {
      id: 'bench',
      label: 'Bench',
      run: () => duel.offer('Which creature?', toBench),
    },
    ...side.lineup.trainers.map((trainer) => trainerOffer(duel, trainer)),
    ...usesOf(duel, state.turn),
  ]);
  answerTheRules(duel);
}

function actWith(duel: Duel, creature: Creature): void {
  const { state } = duel;
  const { active, bench } = sideOf(state, state.turn);
  const top = codeOf(creature.top);
  const rival = rivalOf(state.turn);
  const isActive = creature === active;
  const retreat = (to: Creature): void => duel.play(`retreat ${codeOf(to.top)}`);
  const levels = freeCards(state).filter((card) => evolvesInto(state.rules, creature, card));
  const joker = levels.find(isJoker);
  const attack = (): void => {
    duel.fighting.push(state.turn, rival);
    duel.play('attack');
  };

  duel.offer(isActive ? 'Tap its target, or a benched creature to retreat.' : 'What does it do?', [
    isActive && { ...choiceOf(activeOf(state, rival)), run: attack },
    ...(isActive ? bench : []).map((one) => ({ ...choiceOf(one), run: () => retreat(one) })),
    !isActive && { id: 'retreat', label: 'Retreat to it', run: () => retreat(creature) },
    ...levels
      .filter((card) => card === joker || !isJoker(card))
      .map((card) => ({
        id: isJoker(card) ? 'joker' : 'evolve',
        label: `Evolve into the ${cardName(card)}`,
        run: () => duel.play(`evolve ${codeOf(card)} ${top}`),
      })),
    mayHappen(state, 'gets-energy') && {
      id: 'energy',
      label: 'Give it energy',
      run: () => duel.play(`energy ${codeOf(ANY_CARD)} ${top}`),
    },
  ]);
}

function trainerOffer(duel: Duel, { own, rank, name, invention }: Trainer): Offer | false {
  const { state } = duel;
  if (own && !COUNTED.includes(own.id)) return false;
  const card = must(FULL_DECK.find((one) => rankOf(one) === rank));
  const moves: Move[] = [];
  addTrainerMoves(moves, state, sideOf(state, state.turn), card);
  const [only, another] = moves;
  if (only === undefined) return false;

  const aimed = (move: Move): Offer => ({
    ...choiceOf(must(creatureNamed(state, targetIn(move)))),
    run: () => duel.play(move),
  });
  const { icon } = invention.definition;
  return {
    id: `trainer ${rank}`,
    label: name,
    ...(icon !== undefined && { art: { icon } }),
    run() {
      if (another === undefined) duel.play(only);
      else duel.offer(`${name}: on which creature?`, moves.map(aimed));
    },
  };
}

/** Asks whatever the rules must know before the turn can go on. */
export function answerTheRules(duel: Duel): void {
  const { state, names } = duel;
  runRules(duel);
  if (state.result?.reason === 'no-creatures') {
    if (!findsAnother(duel, rivalOf(must(state.result.winners[0])))) return;
  } else if (state.phase === 'pummel') {
    const { seat } = must(state.asking);
    duel.offer('Which benched creature is pummelled?', benched(duel, rivalOf(seat), 'pummel'), {
      seat,
    });
  } else if (state.phase === 'promote') {
    const seat = must(duel.game.toMove(state));
    const others = basics(state, (card) => {
      putDown(state, seat, card);
      duel.play(`promote ${codeOf(card)}`);
    });
    const other = {
      id: 'other',
      label: 'Another',
      run: () => duel.offer('Which?', others, { seat }),
    };
    const prompt = `Which of ${names.whose(seat)} creatures steps in?`;
    duel.offer(prompt, [...benched(duel, seat, 'promote'), other], { seat });
  } else return;
  answerTheRules(duel);
}

function benched(duel: Duel, seat: Seat, verb: string): Offer[] {
  return sideOf(duel.state, seat).bench.map((creature) => ({
    ...choiceOf(creature),
    run: () => duel.play(`${verb} ${codeOf(creature.top)}`),
  }));
}

/** People may not have told the phone of their bench, so it asks before it calls the game over. */
function findsAnother(duel: Duel, seat: Seat): boolean {
  const { state, names } = duel;
  const cards = basics(state, (card) => {
    state.result = null;
    putDown(state, seat, card);
    duel.play(`promote ${codeOf(card)}`);
  });
  const none = { id: 'none', label: 'None is left', run() {} };
  duel.offer(`Which of ${names.whose(seat)} creatures steps in?`, [none, ...cards], { seat });
  return state.result === null;
}
