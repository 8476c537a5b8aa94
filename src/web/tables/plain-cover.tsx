import type { ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { CoverCard, CoverIcon, CoverRays } from './cover-parts.tsx';
import type { Cover } from './index.ts';
import { iconsIn } from './pictures.ts';

export type Titled = Pick<Game, 'id' | 'name' | 'tagline'>;

/** For a game whose name and goal mention nothing that has a picture. */
const STOCK_ICONS = ['meeple', 'round-star', 'trophy-cup'];

const [FIRST_HUE, HUES] = [135, 283];

/** The same object each time, so that React does not draw a lid afresh. */
const made = new Map<string, Cover>();

/** A game's own place on the colour wheel, in degrees. The yellows are left out: dark, they are mud. */
export function hueOf({ id }: Pick<Game, 'id'>): number {
  const place = Array.from(id).reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % HUES, 0);
  return (FIRST_HUE + place) % 360;
}

/** The first thing that a game's name or goal mentions. */
export function emblemOf(game: Titled): string {
  return must(iconsOf(game)[0]);
}

function iconsOf({ name, tagline }: Titled): string[] {
  return [...new Set([...iconsIn(`${name} ${tagline}`), ...STOCK_ICONS])];
}

/** The lid of a game that has none of its own: its colour, and the things that its goal names. */
export function plainCover(game: Titled): Cover {
  const icons = iconsOf(game);
  const key = [game.id, ...icons].join();
  const cover = made.get(key) ?? coverWith(hueOf(game), icons);
  made.set(key, cover);
  return cover;
}

function coverWith(hue: number, icons: readonly string[]): Cover {
  const [star = '', left = '', right = ''] = icons;
  const colour = `oklch(0.47 0.12 ${hue})`;

  function Art(): ReactNode {
    return (
      <>
        <CoverRays light={`oklch(0.84 0.1 ${hue})`} dark={`oklch(0.78 0.12 ${hue})`} />
        <CoverCard at={[78, 84, -13]} size={[66, 92]} fill="#fffaf0">
          <CoverIcon at={[0, 0]} icon={left} size={48} colour="var(--red)" />
        </CoverCard>
        <CoverCard at={[242, 84, 13]} size={[66, 92]} fill="#fffaf0">
          <CoverIcon at={[0, 0]} icon={right} size={48} colour="var(--blue)" />
        </CoverCard>
        <circle cx={160} cy={80} r={60} fill="#00000044" />
        <circle cx={160} cy={75} r={58} fill={colour} stroke="#fffaf0" strokeWidth={5} />
        <CoverIcon at={[160, 74]} icon={star} size={78} colour="#fff" />
      </>
    );
  }
  return { colour, Art };
}
