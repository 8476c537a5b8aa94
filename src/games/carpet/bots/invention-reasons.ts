import type { Move } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { listed } from '../../../engine/words.ts';
import { stateOf } from '../rules/deal.ts';
import { carpet, type CarpetView } from '../rules/index.ts';
import { figureName, wayInWords } from '../rules/move-words.ts';
import { everyFigure, figureAt, inPlay, type Figure } from '../rules/state.ts';
import type { Judge } from './judge.ts';
import { tryInvention } from './trials.ts';

const MOST_TOLD = 3;

/** What trying it showed: "Use Bomb with Rex, to knock the enemy Boss prone." */
export function inventionReason(view: CarpetView, judge: Judge, move: Move, names: Names): string {
  const state = stateOf(view);
  const { ends } = tryInvention(state, judge, move);
  const deeds = everyFigure(state).flatMap((before) => {
    const name = `${before.seat === view.toMove ? '' : 'the enemy '}${figureName(before)}`;
    const done = ends.map((end) => deedTo(name, before, figureAt(end, before.piece)));
    return done.find((deed) => deed !== null) ?? [];
  });
  const told = deeds.length > MOST_TOLD ? [...deeds.slice(0, MOST_TOLD), 'more'] : deeds;
  const aim = ends.length > 1 ? ', for a chance to ' : ', to ';
  return `${carpet.moveInWords(view, move, names)}${deeds.length > 0 ? aim + listed(told) : ''}.`;
}

function deedTo(name: string, before: Figure, after: Figure): string | null {
  if (inPlay(before) !== inPlay(after)) return `${inPlay(after) ? 'bring back' : 'remove'} ${name}`;
  if (before.prone !== after.prone) return after.prone ? `knock ${name} prone` : `get ${name} up`;
  if (before.at === after.at) return null;
  return `send ${name} ${wayInWords(before.seat, before.at, after.at)}`;
}
