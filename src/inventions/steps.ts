// One step: what it could do, what it must ask, and doing it.

import { EVERYONE, NOBODY } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { OpenTarget, Step } from './compiled.ts';
import { NO_LUCK, NO_THINGS, type Scene, type Thing } from './scene.ts';

function aim(scene: Scene, place: number, thing: Thing): void {
  if (place === 0) scene.first = thing;
  else scene.second = thing;
}

function wouldDo(scene: Scene, step: Step): boolean {
  const { chance, story } = scene;
  scene.chance = NO_LUCK;
  scene.story = undefined;
  const can = step.can(scene);
  scene.chance = chance;
  scene.story = story;
  return can;
}

/** Whether some targets would let it do anything, given the answers for those that are chosen. */
export function isPossible(scene: Scene, step: Step, answers = NO_THINGS, place = 0): boolean {
  const open = step.open[place];
  if (!open) return wouldDo(scene, step);
  const answer = answers.length > 0 ? answers[step.chosen.indexOf(open)] : undefined;
  for (const thing of answer === undefined ? open.things(scene) : [answer]) {
    aim(scene, place, thing);
    if (isPossible(scene, step, answers, place + 1)) return true;
  }
  return false;
}

/** What may be chosen next for a step, after these answers. */
export function optionsOf(scene: Scene, step: Step, answers: readonly Thing[]): Thing[] {
  const options: Thing[] = [];
  for (const thing of must(step.chosen[answers.length]).things(scene)) {
    // Most steps have one open target, and then no list of answers need be made.
    scene.first = thing;
    const fits =
      step.open.length === 1 ? wouldDo(scene, step) : isPossible(scene, step, [...answers, thing]);
    if (fits && !options.includes(thing)) options.push(thing);
  }
  return options;
}

/** `answers` has one for each chosen target. */
export function carryOut(scene: Scene, step: Step, answers: readonly Thing[], place = 0): void {
  const { state } = scene;
  const open = step.open[place];
  if (!open) {
    if (wouldDo(scene, step)) step.run(scene);
    return;
  }
  if (step.open.length === 1 && open.pick === 'chosen') {
    scene.first = must(answers[0]);
    if (open.kind.isThere(state, scene.first) && wouldDo(scene, step)) step.run(scene);
    return;
  }
  for (const thing of picked(scene, step, place, answers)) {
    if (state.result || !open.kind.isThere(state, thing)) continue;
    aim(scene, place, thing);
    carryOut(scene, step, answers, place + 1);
  }
}

function picked(scene: Scene, step: Step, place: number, answers: readonly Thing[]): Thing[] {
  const open = step.open[place] as OpenTarget;
  if (open.pick === 'chosen') return [must(answers[step.chosen.indexOf(open)])];
  const things = [...open.things(scene)];
  if (open.pick !== 'random') return things;

  const bag = things.filter((thing) => {
    aim(scene, place, thing);
    return isPossible(scene, step, answers, place + 1);
  });
  if (bag.length === 0) return [];
  const idOf = (thing: Thing): string => open.kind.idOf(scene.state, thing);
  return [must(bag[scene.chance.pick(bag, idOf, open.isHidden ? NOBODY : EVERYONE)])];
}
