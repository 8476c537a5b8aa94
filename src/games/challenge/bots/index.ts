import { challenge, type ChallengeTypes } from '../rules/index.ts';
import { eitherPlaybook } from '../../../bots/inventions/either-playbook.ts';
import type { Playbook } from '../../../bots/playbook.ts';
import { easy } from './easy.ts';
import { estimate } from './estimate.ts';
import { inventedPlaybook } from './invented/index.ts';
import { bestAmong, normal, rankedMoves } from './normal.ts';
import { reason } from './reason.ts';
import { hard, rate } from './hard.ts';

const plain = {
  game: challenge,
  budget: 5000,
  choiceCost: { normal: 45, gentle: 1400, hard: 50_000, invented: 500 },
  easy,
  normal,
  among: (guess, moves, random) => bestAmong(guess, rankedMoves(guess), moves, random),
  rate,
  hard,
  gentleAim: 0.6,
  estimate,
  reason,
} satisfies Playbook<ChallengeTypes>;

export default eitherPlaybook(plain, inventedPlaybook(plain));
