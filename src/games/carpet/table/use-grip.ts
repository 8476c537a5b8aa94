import { useState } from 'react';
import type { CarpetView } from '../rules/index.ts';
import type { CarpetProps } from './carpet-context.ts';
import { actorName, targetsOf, type Mode, type Offer } from './offers.ts';
import { isSame, type FigureRef } from './pieces.ts';

/** The figure in hand. It lasts no longer than the turn. */
export interface Grip extends FigureRef {
  readonly turnNumber: number;
  readonly mode: Mode;
  /** It leaves its escorts behind. */
  readonly alone: boolean;
  /** It has acted, and stays in hand only while it has something to attack or take. */
  readonly acted: boolean;
}

export function useGrip(
  { view }: CarpetProps,
  all: readonly Offer[],
): [Grip | null, (grip: Grip | null) => void] {
  const [grip, setGrip] = useState<Grip | null>(null);
  const current = grip?.turnNumber === view.turnNumber && !view.result ? grip : null;

  if (view.drive) {
    const driver = { seat: view.turn, id: view.drive.figure };
    return [gripOn(view, driver, isSame(driver, current) && current?.alone), setGrip];
  }
  if (!current || all.length === 0) return [current, setGrip];

  const own = all.filter(({ actor }) => actor === actorName(view, current));
  const busy = own.some(({ verb }) => verb === 'attack' || verb === 'take');
  if (current.acted && !busy) return [null, setGrip];
  const holds =
    current.mode === 'send'
      ? all.some(({ verb }) => verb === 'teleport')
      : targetsOf(own, current.mode).size > 0;
  return [holds ? current : { ...current, mode: 'walk' }, setGrip];
}

export function gripOn({ turnNumber }: CarpetView, { seat, id }: FigureRef, alone = false): Grip {
  return { seat, id, turnNumber, mode: 'walk', alone, acted: false };
}
