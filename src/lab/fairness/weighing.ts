import { must } from '../../engine/errors.ts';
import type { Invention } from '../../engine/invention.ts';
import { vocabularyOf } from '../../inventions/inventive-game.ts';
import { placeOf } from '../../inventions/parse.ts';
import { builtInOf, treeOf } from '../../inventions/read.ts';
import type { Schedule } from '../schedule.ts';
import { Duel, type Table } from './duel.ts';
import { isSettled, type Evidence } from './verdict.ts';

/** The shares of its games after which a weighing looks at the figures, and may stop. */
const LOOKS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1];

/** The one of the game's own whose place it takes, or else all those of its kind, such as items. */
export function peersOf({ game, rules }: Table, invention: Invention): Invention[] {
  const vocabulary = must(vocabularyOf(game));
  const kindOf = (one: Invention): string => {
    const tree = treeOf(vocabulary, one);
    return `${tree.holder.word.id} ${placeOf(tree)}`;
  };
  if (isTableRule(invention)) return [];
  return builtInOf(vocabulary, rules).filter((own) => kindOf(own) === kindOf(invention));
}

export function isTableRule({ holder }: Invention): boolean {
  return holder === 'table';
}

/** Whether a side that lacks it keeps the game's own in its place, so that the two meet directly. */
function isSwap(table: Table, invention: Invention): boolean {
  const { holder } = treeOf(must(vocabularyOf(table.game)), invention);
  return holder.word.isEachSides === true && peersOf(table, invention).length > 0;
}

/** A copy of each is measured just as the invention is. */
export function duelOfPeers(table: Table, invention: Invention): Duel | null {
  if (isSwap(table, invention)) return null;
  const copies = peersOf(table, invention).map((own) => ({ ...own, id: invention.id }));
  return copies.length > 0 ? new Duel({ ...table, seed: `${table.seed}/own` }, copies) : null;
}

export function evidenceOf(invention: Invention, duel: Duel, peers: Duel | null): Evidence {
  return {
    games: duel.games,
    usage: duel.usage,
    edge: duel.edge(LOOKS.length),
    par: peers?.edge(LOOKS.length) ?? null,
    isShared: isTableRule(invention),
    isSwap: isSwap(duel.table, invention),
    isIdle: invention.clauses.length === 0,
  };
}

/** Plays more and more games, until the verdict is settled or they run out. */
export async function weigh(
  table: Table,
  invention: Invention,
  peers: Duel | null,
  schedule: Schedule,
  onLook?: (evidence: Evidence) => void,
): Promise<Evidence> {
  const duel = new Duel(table, [invention]);
  for (const share of LOOKS) {
    const games = Math.ceil(table.games * share);
    await Promise.all([duel.playTo(games, schedule), peers?.playTo(games, schedule)]);
    const evidence = evidenceOf(invention, duel, peers);
    if (isSettled(evidence) || schedule.signal?.aborted) break;
    onLook?.(evidence);
  }
  return evidenceOf(invention, duel, peers);
}
