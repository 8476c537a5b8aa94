import type { ReactNode } from 'react';
import type { Site } from '../../../kit/layout.ts';
import type { NoteZone } from '../../../kit/zones/values.ts';
import { isLaidOut } from './choosing/places.ts';
import { useTabletop } from './context.ts';
import { holdsCards } from './game.ts';
import { CardRow } from './pieces/CardRow.tsx';
import { Counter } from './pieces/Counter.tsx';
import { Dice } from './pieces/Dice.tsx';
import { Note } from './pieces/Note.tsx';
import { Pile } from './pieces/Pile.tsx';
import { Secret } from './pieces/Secret.tsx';

/** Cards, dice and secrets, which take more room than a line of words. */
export function isBulky(site: Site): boolean {
  return holdsCards(site) || site.zone.kind === 'dice' || site.zone.kind === 'secret';
}

/** Draws each zone by its kind. Boards have a place of their own. */
export function Zones({ sites }: { readonly sites: readonly Site[] }): ReactNode {
  const { game, near } = useTabletop();
  return sites.map((site) => {
    const { path, zone, owner } = site;
    if (holdsCards(site)) {
      const isRow = (owner ?? near) === near && isLaidOut(game, site);
      return isRow ? <CardRow key={path} site={site} /> : <Pile key={path} site={site} />;
    }
    if (zone.kind === 'dice') return <Dice key={path} site={site} />;
    if (zone.kind === 'counter') return <Counter key={path} site={site} />;
    if (zone.kind === 'secret') return <Secret key={path} site={site} />;
    if (zone.kind === 'note' && !(zone as NoteZone).offTable)
      return <Note key={path} site={site} />;
    return null;
  });
}
