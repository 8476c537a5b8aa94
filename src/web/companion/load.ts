import type { Referee } from '../../engine/referee.ts';
import type { Companion } from './model/companion.ts';
import { countersFor } from './model/counters.ts';

const companions = import.meta.glob<Companion>('../../games/*/companion/index.ts', {
  import: 'default',
});

export async function loadCompanion(referee: Referee): Promise<Companion> {
  const load = companions[`../../games/${referee.game.id}/companion/index.ts`];
  return load ? load() : countersFor(referee);
}
