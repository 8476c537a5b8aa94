// Playing a number card as a Trainer, whichever invention that is.

import type { Chance } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { codeOf, rankOf, type Card } from '../../../engine/playing-cards.ts';
import type { CompiledClause } from '../../../inventions/compiled.ts';
import { whyNotAct } from '../../../inventions/notation.ts';
import { mayAct, setOff } from '../../../inventions/run.ts';
import { NO_THINGS, NOTHING, sceneOf, type Scene, type Thing } from '../../../inventions/scene.ts';
import { optionsOf } from '../../../inventions/steps.ts';
import { NONE } from '../../../kit/move-codec.ts';
import type { Verdict, Why } from '../../../kit/why.ts';
import { the } from './conditions.ts';
import type { Teller } from './events.ts';
import { whyFutile, whyNotOn } from './inventions/remarks.ts';
import { ruleOf, type Trainer } from './lineup.ts';
import { code } from './moves.ts';
import { takeFromHand } from './piles.ts';
import {
  creatureNamed,
  creatureOn,
  reachStage,
  sideOf,
  TRAINER_STAGE,
  trainerInTurn,
} from './state.ts';
import type { State } from './state.ts';

export function playing(state: State, clause: CompiledClause, card: Card): Scene {
  return sceneOf(state, clause, state.turn, NOTHING, card);
}

/** The creatures that its move may name. */
function targetsOf(state: State, { aim, clauses }: Trainer, card: Card): readonly Thing[] {
  if (!aim) return NO_THINGS;
  const scene = playing(state, clauses[0] as CompiledClause, card);
  const targets = optionsOf(scene, aim, NO_THINGS);
  return targets.length === 0 || scene.clause.invention.isBuiltIn || mayAct(scene)
    ? targets
    : NO_THINGS;
}

/** One whose first step has no creature to name may still have other things to do. */
function worksUnaimed(state: State, { own, aim, clauses }: Trainer, card: Card): boolean {
  if (own && aim) return false;
  for (const clause of clauses) if (mayAct(playing(state, clause, card))) return true;
  return false;
}

export function addTrainerMoves(moves: Move[], state: State, card: Card): void {
  const trainer = trainerInTurn(state, card);
  const targets = targetsOf(state, trainer, card);
  for (const base of targets) moves.push(code.play(card, must(creatureOn(state, base)).top));
  if (targets.length === 0 && (trainer.isSure || worksUnaimed(state, trainer, card))) {
    moves.push(code.play(card, NONE));
  }
}

export function allowsTrainer(state: State, card: Card, target: Card, why: Why): Verdict {
  const moves: Move[] = [];
  addTrainerMoves(moves, state, card);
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
    setOff(playing(state, clause, card), chance, story, answers);
    answers = NO_THINGS;
  }
}
