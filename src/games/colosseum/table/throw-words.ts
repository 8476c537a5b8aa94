import type { Outcome } from '../../../engine/chance.ts';
import { must } from '../../../engine/errors.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import type { ColosseumView } from '../rules/index.ts';
import { partsOf } from '../rules/moves.ts';
import { attackStakes } from '../rules/stakes.ts';
import type { ThrowWords } from '../../../web/tables/table.ts';
import { nameOf } from './words.ts';

/** A confused creature flips to retreat or attack. Then a level 1 attacker flips for its effect. */
export function describeThrow(
  view: ColosseumView,
  move: string,
  earlier: readonly Outcome[],
  names: Names,
): ThrowWords {
  const { attacker, target, sum, effect, backfire } = must(attackStakes(view));
  const mover = sentence(`${names.whose(view.turn)} ${nameOf(attacker)}`);
  const rival = `${names.whose(1 - view.turn)} ${nameOf(target)}`;

  if (partsOf(move).verb === 'retreat') {
    return {
      what: `${mover} is confused, and tries to retreat`,
      needs: 'On heads it gets away, and on tails it stays',
    };
  }
  if (backfire !== null && earlier.length === 0) {
    return {
      what: `${mover} is confused, and attacks ${rival}`,
      needs: `On heads it hits for ${sum.total}, and on tails it hits itself for ${backfire}`,
    };
  }
  return {
    what: `${mover} hits ${rival} for ${sum.total}`,
    needs: `Heads adds ${effect?.name ?? 'its effect'}`,
  };
}
