// A sentence cut into the pieces that can be tapped.

import type { Parsed, ParsedClause } from '../parse.ts';
import type { Path } from '../phrases.ts';
import { clauseRuns, holderRuns, type Run } from '../sentence.ts';
import { allNodes, isSamePath, startsWith } from './paths.ts';
import { spreadSlot } from './word-choices.ts';

export interface Tile {
  readonly text: string;
  /** Null for joining words. */
  readonly path: Path | null;
  /** The punctuation that follows it. */
  readonly stop: string;
}

export function holderTiles(parsed: Parsed): Tile[] {
  return tilesOf(parsed, holderRuns(parsed));
}

export function clauseTiles(parsed: Parsed, clause: ParsedClause): Tile[] {
  const tiles = tilesOf(parsed, clauseRuns(parsed, clause));
  const when = [...clause.path, 'when'];
  // A standing rule's sentence leaves its moment unsaid.
  if (tiles.some(({ path }) => path && isSamePath(path, when))) return tiles;
  return [{ text: 'Always', path: when, stop: ':' }, ...tiles];
}

function tilesOf(parsed: Parsed, runs: readonly Run[]): Tile[] {
  const ownerOf = spreadOwners(parsed);
  const tiles: Tile[] = [];
  let before = ' ';
  for (const run of runs) {
    const path = run.path && ownerOf(run.path);
    const last = tiles.at(-1);
    let { text } = run;

    if (last?.path && path && isSamePath(last.path, path) && last.stop === '') {
      tiles.pop();
      text = `${last.text}${before.endsWith(' ') ? ' ' : ''}${text}`;
    } else if (last && !before.endsWith(' ') && startsWith(last.path ?? [], path ?? [])) {
      // The end of a word, as in "10s", and any full stop stay with what they follow.
      const [end = '', letters = '', stop = ''] = /^([\p{L}’]*)([.,:;]*)/u.exec(text) ?? [];
      tiles.splice(-1, 1, { ...last, text: last.text + letters, stop: last.stop + stop });
      text = text.slice(end.length);
    }
    if (text.trim() !== '') tiles.push({ text: text.trim(), path, stop: '' });
    before = run.text;
  }
  return tiles;
}

/** "A chosen rival card" is one choice in its menu, so it is one tile. */
function spreadOwners(parsed: Parsed): (path: Path) => Path {
  const inner = allNodes(parsed).flatMap((node) => {
    const slot = node.type === 'word' ? spreadSlot(node.word) : undefined;
    return slot && !slot.isInline ? [[...node.path, slot.name]] : [];
  });
  return (path) => (inner.some((each) => isSamePath(each, path)) ? path.slice(0, -1) : path);
}
