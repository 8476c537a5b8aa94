import type { Move } from '../../../engine/game.ts';
import { catalogueOfView, nameOf } from './cards.ts';
import { cardOf, cellOf, isPick } from './moves.ts';
import { whereIs } from './places.ts';
import type { TriadView } from './view.ts';

export function moveInWords(view: TriadView, move: Move): string {
  const name = nameOf(catalogueOfView(view), cardOf(move));
  return isPick(move) ? `Pick ${name}` : `Put ${name} ${whereIs(cellOf(move) + 1)}`;
}
