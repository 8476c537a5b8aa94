// Playing a number card as a Trainer, whichever invention that is.

import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { codeOf, rankOf, type Card } from '../../../engine/playing-cards.ts';
import type { CompiledClause } from '../../../inventions/compiled.ts';
import { whyNotAct } from '../../../inventions/notation.ts';
import { mayAct, setOff, setOffBuiltIn } from '../../../inventions/run.ts';
import { NO_THINGS, NOTHING, sceneOf, type Scene } from '../../../inventions/scene.ts';
import { optionsOf } from '../../../inventions/steps.ts';
import { NONE } from '../../../kit/move-codec.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import { the } from './conditions.ts';
import type { Creature } from './creatures.ts';
import type { Teller } from './events.ts';
import type { Spots, Suits } from './inventions/declare.ts';
import { whyFutile, whyNotOn } from './inventions/remarks.ts';
import { ruleOf, trainerIn, type Trainer } from './lineup.ts';
import { code } from './moves.ts';
import { takeFromHand } from './piles.ts';
import {
  creatureNamed,
  creatureOn,
  reachStage,
  rivalOf,
  sideOf,
  TRAINER_STAGE,
  trainerInTurn,
} from './state.ts';
import type { Side, State } from './state.ts';

export function playing(state: State, clause: CompiledClause, card: Card): Scene {
  return sceneOf(state, clause, state.turn, NOTHING, card);
}

export function addTrainerMoves(moves: Move[], state: State, own: Side, card: Card): void {
  const trainer = trainerIn(own.lineup, card);
  const { needs, aim } = trainer;
  if (!needs) addByClauses(moves, state, trainer, card);
  else if (aim && needs.spots) addAimed(moves, state, needs.spots, needs.suits, card);
  else if (needs.suits(own.active as Creature, own, state)) moves.push(code.play(card, NONE));
}

function addAimed(moves: Move[], state: State, spots: Spots, suits: Suits, card: Card): void {
  const own = sideOf(state, state.turn);
  const rival = sideOf(state, rivalOf(state.turn));
  if (spots.yourActive) addOn(moves, state, own, own.active, suits, card);
  if (spots.yourBench) for (const one of own.bench) addOn(moves, state, own, one, suits, card);
  if (spots.rivalActive) addOn(moves, state, rival, rival.active, suits, card);
  if (spots.rivalBench) for (const one of rival.bench) addOn(moves, state, rival, one, suits, card);
}

function addOn(
  moves: Move[],
  state: State,
  side: Side,
  creature: Creature | null,
  suits: Suits,
  card: Card,
): void {
  if (creature && suits(creature, side, state)) moves.push(code.play(card, creature.top));
}

/** One whose first step has no creature to name may still have other things to do. */
function addByClauses(moves: Move[], state: State, { aim, clauses }: Trainer, card: Card): void {
  for (const clause of clauses) {
    const scene = playing(state, clause, card);
    if (!mayAct(scene)) continue;
    const targets = aim && clause === clauses[0] ? optionsOf(scene, aim, NO_THINGS) : NO_THINGS;
    for (const base of targets) moves.push(code.play(card, must(creatureOn(state, base)).top));
    if (targets.length === 0) moves.push(code.play(card, NONE));
    return;
  }
}

export function allowsTrainer(state: State, card: Card, target: Card, why: Why): Verdict {
  const moves: Move[] = [];
  addTrainerMoves(moves, state, sideOf(state, state.turn), card);
  if (moves.includes(code.play(card, target))) return true;

  const trainer = trainerInTurn(state, card);
  const { name, own, aim, clauses } = trainer;
  const [first] = clauses;
  if (!first) return why(`The ${rankOf(card)}s are no Trainers in this game. ${ruleOf(trainer)}`);

  const usage = `play ${codeOf(card)}`;
  const scene = playing(state, first, card);
  if (target !== NONE && (!aim || moves.includes(code.play(card, NONE)))) {
    return why(`${name} takes no target: write just ${usage}.`);
  }
  if (!aim || (!own && moves.length === 0)) return why(whyFutile(scene) ?? whyNotAct(scene));
  if (target === NONE) return why(`${name} needs a target: ${usage} <creature>.`);
  return why(whyNotOn(scene, aim, target) ?? `${the(target)} cannot be chosen for ${name}.`);
}

export function playTrainer(
  state: State,
  card: Card,
  target: Card,
  chance: Chance,
  story: Teller,
): void {
  const seat = state.turn;
  const { own, invention, clauses } = trainerInTurn(state, card);
  takeFromHand(sideOf(state, seat), card);
  state.table.push(card);
  state.trainersPlayed++;
  reachStage(state, TRAINER_STAGE);
  story?.tell({
    type: 'trainer',
    seat,
    card: codeOf(card),
    trainer: own?.id ?? 'invention',
    target: target === NONE ? null : codeOf(target),
    ...(!own && { name: invention.definition.name }),
  });

  let answers = target === NONE ? NO_THINGS : [must(creatureNamed(state, target)).base];
  for (const clause of clauses) {
    (own ? setOffBuiltIn : setOff)(playing(state, clause, card), chance, story, answers);
    answers = NO_THINGS;
  }
}
