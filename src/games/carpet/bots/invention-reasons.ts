import { sizeOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { capitalised, count, listed } from '../../../engine/words.ts';
import { stateOf } from '../rules/deal.ts';
import { wayInWords } from '../rules/move-words.ts';
import { everyFigure, figureAt, inPlay, type CarpetState, type Figure } from '../rules/state.ts';
import type { CarpetView } from '../rules/view.ts';
import type { Judge } from './judge.ts';
import { nameFor } from './purposes.ts';
import { tryInvention } from './trials.ts';

const MOST_TOLD = 3;

/** What trying it showed: "Knocks the enemy Boss prone." */
export function inventionReason(view: CarpetView, judge: Judge, move: Move, names: Names): string {
  const state = stateOf(view);
  const { ends } = tryInvention(state, judge, move);
  const deeds = everyFigure(state).flatMap((before) => {
    const name = nameFor(state, before, names, must(view.toMove));
    const done = ends.map((end) => deedTo(name, before, figureAt(end, before.piece)));
    const isMarked = ends.some((end) => marksOn(end, before) > marksOn(state, before));
    return done.find((deed) => deed !== null) ?? (isMarked ? `leaves its mark on ${name}` : []);
  });
  const gain = Math.max(...ends.map(({ actions }) => actions - state.actions));
  if (gain > 0 && ends.every(({ turn }) => turn === state.turn))
    deeds.push(`gains ${count(gain, 'point')}`);

  if (deeds.length === 0) return 'Leaves every figure where it is, for now.';
  const told = listed(deeds.length > MOST_TOLD ? [...deeds.slice(0, MOST_TOLD), 'more'] : deeds);
  return `${capitalised(told)}${ends.length > 1 ? ', if the luck goes that way' : ''}.`;
}

function marksOn({ invented }: CarpetState, { piece }: Figure): number {
  return invented.marks.filter(({ on, isOnSide }) => on === piece && !isOnSide).length;
}

function deedTo(name: string, before: Figure, after: Figure): string | null {
  if (inPlay(before) !== inPlay(after))
    return `${inPlay(after) ? 'brings back' : 'removes'} ${name}`;
  if (before.prone !== after.prone) return after.prone ? `knocks ${name} prone` : `gets ${name} up`;
  if (before.at !== after.at) return `sends ${name} ${wayInWords(before, before.at, after.at)}`;
  if (sizeOf(after.items) > sizeOf(before.items)) return `wins an item for ${name}`;
  return null;
}
