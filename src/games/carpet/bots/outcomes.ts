import type { Move } from '../../../engine/game.ts';
import { attackBonus, hitsFrom, numberToHit } from '../rules/combat.ts';
import { remove } from '../rules/hits.ts';
import { figureIn, targetIn, verbIn } from '../rules/moves.ts';
import { DRIVE_DIE, lengthsDriven } from '../rules/reach.ts';
import { clone, figureAt, figuresOf, friendAt, type CarpetState } from '../rules/state.ts';
import { Fighter } from './fighter.ts';
import { WORTH_A_TRIP } from './ideas.ts';
import type { Plan } from './plan.ts';
import { LOWEST_ROLL, playOn, skipQuestions } from './play-on.ts';
import { bestFollow, bestTake, givesIn, nextStep } from './steps.ts';
import type { Survey } from './survey.ts';
import { volleyOf, volleysAt } from './volley.ts';

export interface Outcome {
  readonly odds: number;
  readonly state: CarpetState;
}

/** A target that survives is rated both wounded and unhurt only if each is likelier than this. */
const LIKELY = 0.2;

/** The ways that one move can end. */
export function rollsOf(state: CarpetState, move: Move): Outcome[] {
  const effects = effectsOfFaces(state, move);
  return [...new Set(effects)].map((effect) => {
    const next = clone(state);
    playOn(next, move, { pick: (bag) => Math.min(bag.length - 1, effects.indexOf(effect)) });
    return {
      odds: effects.filter((other) => other === effect).length / effects.length,
      state: next,
    };
  });
}

/** For each face of a move's die, a number that is the same for faces that do the same. */
function effectsOfFaces(state: CarpetState, move: Move): number[] {
  const faces = (sides: number): number[] => [...Array(sides + 1).keys()].slice(1);
  if (verbIn(move) === 'drive') return faces(DRIVE_DIE).map(lengthsDriven);
  if (verbIn(move) !== 'attack') return [0];

  const attacker = friendAt(state, figureIn(move));
  const target = figureAt(state, targetIn(move));
  const bonus = attackBonus(state, attacker, target);
  const hitOn = numberToHit(state, target, attacker);
  return faces(attacker.role.die).map((roll) => hitsFrom(roll + bonus, hitOn));
}

/** The ways that a plan can end, with escorts brought along and items picked up and handed on. */
export function outcomesOf(survey: Survey, plan: Plan): Outcome[] {
  const state = clone(survey.state);
  const chore = (): Move | null =>
    state.drive
      ? null
      : (bestTake(state) ?? bestFollow(survey, state) ?? openedGive(survey.state, state));

  for (let step = nextStep(state, plan); step !== null; step = nextStep(state, plan)) {
    if (verbIn(step) === 'attack') return volleyOutcomes(state, plan.figure, targetIn(step));
    playOn(state, step);
    playAll(state, chore);
  }
  return [{ odds: 1, state }];
}

function playAll(state: CarpetState, next: (state: CarpetState) => Move | null): void {
  while (!state.result) {
    const move = next(state);
    if (move === null) return;
    playOn(state, move);
  }
}

/** A clearly good pass that could not be made before. One that could has been turned down. */
function openedGive(before: CarpetState, state: CarpetState): Move | null {
  const [best] = givesIn(state);
  if (!best || best.gain < WORTH_A_TRIP) return null;
  return givesIn(before).some(({ move }) => move === best.move) ? null : best.move;
}

/** Attacking until the target is removed or the attacks run out. */
function volleyOutcomes(state: CarpetState, figure: number, enemy: number): Outcome[] {
  const attacker = friendAt(state, figure);
  const most = new Fighter(state, attacker, state.actions).attacksAfter(0);
  const volleys = volleysAt(state, attacker, figureAt(state, enemy));
  const { removal, wounding, attacks } = volleyOf(volleys, most);
  const outcomes: Outcome[] = [];

  if (removal > 0) {
    const usual = Math.round((attacks - most * (1 - removal)) / removal);
    const won = afterAttacks(state, figure, Math.max(1, Math.min(most, usual)));
    const harm = { state: won, chance: LOWEST_ROLL, story: undefined, by: friendAt(won, figure) };
    remove(harm, figureAt(won, enemy));
    skipQuestions(won);
    playAll(won, bestTake);
    outcomes.push({ odds: removal, state: won });
  }

  const survival = (odds: number, isWounded: boolean): void => {
    const next = afterAttacks(state, figure, most);
    const target = figureAt(next, enemy);
    if (isWounded && !target.wounded) target.prone = target.wounded = true;
    outcomes.push({ odds, state: next });
  };
  const unhurt = 1 - removal - wounding;
  if (wounding > LIKELY && unhurt > LIKELY) {
    survival(unhurt, false);
    survival(wounding, true);
  } else if (removal < 1) {
    survival(1 - removal, wounding > unhurt);
  }
  return outcomes;
}

/** The position once a figure has paid for some attacks. */
function afterAttacks(state: CarpetState, figure: number, attacks: number): CarpetState {
  const next = clone(state);
  next.actions -= attacks * next.rules.attackCost;
  friendAt(next, figure).attacks += attacks;
  for (const friend of figuresOf(next, next.turn)) friend.leaders = 0;
  return next;
}
