// Where the things that inventions name are on the table.

import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { PIECE, SIDE } from '../../../inventions/slots.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import type { ColosseumView } from '../rules/index.ts';
import { HELD } from '../rules/inventions/things.ts';

/** Creatures and held cards go by their codes. The discard pile is too deep to pick from. */
export function thingOf(_: ColosseumView, kind: string, id: string): string | null {
  if (kind === PIECE || kind === HELD) return id;
  return kind === SIDE ? sideThing(Number(id)) : null;
}

export function sideThing(seat: Seat): string {
  return `side ${seat}`;
}

export function pictureOf(_: ColosseumView, kind: string, id: string): ReactNode {
  return kind === SIDE ? null : <PlayingCard card={id} fill />;
}
