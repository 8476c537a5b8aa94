import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { SkyAceView } from '../../../games/sky-ace/view.ts';
import { nameOfHero } from '../../heroes/designs.ts';
import { seatColour } from '../../parts/paints.ts';
import type { Champion } from '../table.ts';
import { HeroFigure } from './HeroFigure.tsx';

export function champions(view: SkyAceView, seat: Seat): Champion[] {
  const { hero } = must(view.seats[seat]);
  const art = <HeroFigure hero={hero} colour={seatColour(seat)} stance="cheer" />;
  return [{ name: nameOfHero(hero), art }];
}
