import type { Playbook } from '../../../bots/playbook.ts';
import { must } from '../../../engine/errors.ts';
import { stateOf } from '../rules/deal.ts';
import { carpet, type CarpetTypes } from '../rules/index.ts';
import { estimate } from './estimate.ts';
import { mildMoves } from './gentle.ts';
import { chore, easy, isSpent, normal } from './policy.ts';
import { reason } from './reasons.ts';
import { search } from './search.ts';

export default {
  game: carpet,
  budget: 12_000,
  easy,
  normal,
  rate: (view, thinking) => search(stateOf(view), thinking),
  hard(view, thinking) {
    const state = stateOf(view);
    if (isSpent(state)) return normal(state);
    return chore(state) ?? must(search(state, thinking)[0]).move;
  },
  mildMoves,
  estimate,
  reason,
} satisfies Playbook<CarpetTypes>;
