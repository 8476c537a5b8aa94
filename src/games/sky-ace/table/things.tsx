// How the table shows the things that an invention may name.

import type { ReactNode } from 'react';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import type { Asked } from '../../../web/tables/table.ts';
import { readSquare, type SquareName } from '../rules/squares.ts';
import type { SkyAceView } from '../rules/view.ts';

export function thingOf(_view: SkyAceView, kind: string, id: string): string | null {
  if (kind === 'piece') return `hero ${id}`;
  return kind === 'card' || kind === 'square' ? id : null;
}

export function pictureOf(_view: SkyAceView, kind: string, id: string): ReactNode {
  return kind === 'card' || kind === 'discard' ? <PlayingCard card={id} fill /> : null;
}

export function squaresAsked(asked: Asked | undefined): SquareName[] {
  return asked?.things.filter((thing) => readSquare(thing) !== null) ?? [];
}

/** The squares and the heroes that the camera must show for a question. */
export function placesAsked(view: SkyAceView, asked: Asked | undefined): SquareName[] {
  const heroes = view.seats.filter((_, seat) => asked?.things.includes(`hero ${seat}`));
  return [...squaresAsked(asked), ...heroes.flatMap(({ at }) => at ?? [])];
}
