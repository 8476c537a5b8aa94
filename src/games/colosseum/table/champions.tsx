import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { ColosseumView } from '../rules/index.ts';
import { PlayingCard } from '../../../web/parts/PlayingCard.tsx';
import type { Champion } from '../../../web/tables/table.ts';
import { nameOf } from './words.ts';

export function champions(view: ColosseumView, seat: Seat): Champion[] {
  const { active, bench } = must(view.seats[seat]);
  return [...(active ? [active] : []), ...bench].map(({ top }) => ({
    name: nameOf(top),
    art: <PlayingCard card={top} fill />,
  }));
}
