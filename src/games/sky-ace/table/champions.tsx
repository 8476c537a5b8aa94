import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { nameOfHero } from '../../../web/storage/heroes.ts';
import type { SkyAceView } from '../rules/view.ts';
import { seatColour } from '../../../web/parts/paints.ts';
import type { Champion } from '../../../web/tables/table.ts';
import { HeroFigure } from './HeroFigure.tsx';

export function champions(view: SkyAceView, seat: Seat): Champion[] {
  const { hero } = must(view.seats[seat]);
  const art = <HeroFigure hero={hero} colour={seatColour(seat)} stance="cheer" />;
  return [{ name: nameOfHero(hero), art }];
}
