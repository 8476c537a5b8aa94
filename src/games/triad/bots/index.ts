import { triad, type TriadTypes } from '../rules/index.ts';
import { isPicking } from '../rules/state.ts';
import type { Playbook } from '../../../bots/playbook.ts';
import { eitherPlaybook } from '../../../bots/inventions/either-playbook.ts';
import { hard } from './hard.ts';
import { inventedPlaybook } from './invented.ts';
import { bestPlace, easy, estimate, normal } from './quick.ts';
import { reason } from './reason.ts';
import { rate } from './search.ts';
import { solve } from './solve.ts';

const plain = {
  game: triad,
  /** Cards tried on cells. */
  budget: 5_000_000,
  choiceCost: { normal: 45, gentle: 250, hard: 95_000, invented: 350 },
  reviewMoves: 80_000,
  easy,
  normal,
  among: (guess, moves, random) => (isPicking(guess) ? undefined : bestPlace(guess, moves, random)),
  rate,
  hard,
  gentleAim: 0.7,
  estimate,
  solve,
  reason,
} satisfies Playbook<TriadTypes>;

export default eitherPlaybook(plain, inventedPlaybook(plain));
