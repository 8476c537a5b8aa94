import { eitherPlaybook } from '../../../bots/inventions/either-playbook.ts';
import type { Playbook } from '../../../bots/playbook.ts';
import { skyAce, type SkyAceTypes } from '../rules/index.ts';
import { bestOf, choicesIn } from './choices.ts';
import { easy } from './easy.ts';
import { estimate } from './estimate.ts';
import { mildMoves } from './gentle.ts';
import { inventedPlaybook } from './invented.ts';
import { reason } from './reasons.ts';
import { bestBySearch, rate } from './search.ts';

const plain: Playbook<SkyAceTypes> = {
  game: skyAce,
  budget: 7000,
  choiceCost: { normal: 100, gentle: 1800, hard: 27_000, invented: 300 },
  reviewMoves: 110_000,
  easy,
  normal: (guess) => bestOf(choicesIn(guess)).move,
  among(guess, moves) {
    const open = choicesIn(guess).filter(({ move }) => moves.includes(move));
    return open.length > 0 ? bestOf(open).move : undefined;
  },
  rate,
  mildMoves,
  hard: bestBySearch,
  gentleAim: 0.6,
  estimate,
  reason,
};

export default eitherPlaybook(plain, inventedPlaybook(plain));
