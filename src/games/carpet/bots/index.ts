import type { Playbook } from '../../../bots/playbook.ts';
import { must } from '../../../engine/errors.ts';
import { isInventionMove, questionOf } from '../../../inventions/moves.ts';
import { stateOf } from '../rules/deal.ts';
import { carpet, type CarpetTypes } from '../rules/index.ts';
import { among } from './among.ts';
import { easy } from './easy.ts';
import { estimate } from './estimate.ts';
import { FITTED } from './fitted.ts';
import { mildMoves } from './gentle.ts';
import { inventionReason } from './invention-reasons.ts';
import { Judge } from './judge.ts';
import { chore, isSpent, normal } from './policy.ts';
import { reason } from './reasons.ts';
import { search } from './search.ts';

const judge = new Judge(FITTED);

export default {
  game: carpet,
  budget: 8000,
  choiceCost: { normal: 220, gentle: 400, hard: 180_000, invented: 800 },
  reviewMoves: 65_000,
  easy: (state, random) => easy(state, judge, random),
  normal: (state) => normal(state, judge),
  among: (state, moves) => among(state, judge, moves),
  rate: (view, thinking) => search(stateOf(view), judge, thinking),
  hard(view, thinking) {
    const state = stateOf(view);
    if (isSpent(state) || questionOf(state)) return normal(state, judge);
    return chore(state) ?? must(search(state, judge, thinking)[0]).move;
  },
  mildMoves,
  gentleAim: 0.45,
  estimate: (state) => estimate(state, judge),
  reason: (view, move, names) =>
    isInventionMove(move) ? inventionReason(view, judge, move, names) : reason(view, move, names),
} satisfies Playbook<CarpetTypes>;
