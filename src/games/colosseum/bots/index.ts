import { eitherPlaybook } from '../../../bots/inventions/either-playbook.ts';
import type { Playbook } from '../../../bots/playbook.ts';
import { colosseum, type ColosseumTypes } from '../rules/index.ts';
import { easyMove } from './easy.ts';
import { estimate } from './estimate.ts';
import { mildMoves } from './gentle.ts';
import { inventedPlaybook } from './invented.ts';
import { bestAmong, bestByRule } from './priorities.ts';
import { reason } from './reasons.ts';
import { bestBySearch, rateMoves } from './search.ts';

const plain = {
  game: colosseum,
  budget: 2000,
  choiceCost: { normal: 60, gentle: 3500, hard: 70_000, invented: 400 },
  reviewMoves: 110_000,
  easy: easyMove,
  normal: (guess) => bestByRule(guess),
  among: bestAmong,
  rate: rateMoves,
  mildMoves,
  hard: bestBySearch,
  gentleAim: 0.9,
  estimate,
  reason,
} satisfies Playbook<ColosseumTypes>;

export default eitherPlaybook(plain, inventedPlaybook(plain));
