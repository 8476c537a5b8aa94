// A move is a chain of choices: a card, say, then a place for it. A selection is those made so far.
import { useState, type SetStateAction } from 'react';
import type { GameTypes } from '../../engine/game.ts';
import type { TableProps } from './table.ts';
import { useEscape } from './use-escape.ts';

interface Selecting<S> {
  readonly selection: Partial<S>;
  readonly select: (selection: SetStateAction<Partial<S>>) => void;
}

/** What Escape leaves of a selection. */
type StepBack<S> = (selection: Partial<S>) => Partial<S>;

/** What the player has touched so far. It empties when the legal moves change, and on Escape. */
export function useSelection<S extends object>(
  legalMoves: readonly string[],
  stepBack: StepBack<S> = () => ({}),
): Selecting<S> {
  const [made, setMade] = useState({ legalMoves, selection: {} as Partial<S> });
  const current = (last: typeof made): Partial<S> =>
    last.legalMoves === legalMoves ? last.selection : {};
  const select: Selecting<S>['select'] = (next) =>
    setMade((last) => ({
      legalMoves,
      selection: typeof next === 'function' ? next(current(last)) : next,
    }));

  const selection = current(made);
  useEscape(() => select(stepBack), Object.keys(selection).length > 0);
  return { selection, select };
}

export interface Choosing<Parts, S = Parts> extends Selecting<S> {
  /** The legal moves, taken apart. */
  readonly all: readonly Parts[];
  readonly hinted: Parts | null;
}

/** A selection, with the moves that it can lead to. `partsOf` takes a legal move's text apart. */
export function useChoosing<Parts, S extends object>(
  { legalMoves, hinted }: Pick<TableProps<GameTypes>, 'legalMoves' | 'hinted'>,
  partsOf: (move: string) => Parts,
  stepBack?: StepBack<S>,
): Choosing<Parts, S> {
  return {
    ...useSelection(legalMoves, stepBack),
    all: legalMoves.map((move) => partsOf(move)),
    hinted: hinted === null ? null : partsOf(hinted),
  };
}

/** Whether a move has every part that is chosen. An undefined part is still open. */
export function agrees<Parts extends object>(parts: Parts | null, chosen: Partial<Parts>): boolean {
  if (parts === null) return false;
  const names = Object.keys(chosen) as (keyof Parts)[];
  return names.every((name) => chosen[name] === undefined || chosen[name] === parts[name]);
}
