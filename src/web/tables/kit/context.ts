import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { KitEvent } from '../../../kit/events.ts';
import type { Site } from '../../../kit/layout.ts';
import type { TableProps } from '../table.ts';
import type { Touching } from './choosing/use-touching.ts';
import { seenAt, type TableGame, type Types } from './game.ts';

/** What every part of the table reads. */
export interface Tabletop extends TableProps<Types> {
  readonly game: TableGame;
  /** The icon on the cloth and on the backs of cards. */
  readonly emblem: string;
  readonly sites: readonly Site[];
  readonly touching: Touching;
  /** The event that is being acted out. */
  readonly event: KitEvent | undefined;
}

export const TabletopContext = createContext<Tabletop | null>(null);

export function useTabletop(): Tabletop {
  return must(use(TabletopContext));
}

/** What the viewer sees of a zone. With all cards up, that is what its owner sees. */
export function useSeen<Seen>(site: Site): Seen {
  const { view, allViews } = useTabletop();
  const owners = site.zone.seenBy === 'owner' ? allViews?.[site.owner ?? -1] : undefined;
  return seenAt<Seen>(owners ?? view, site);
}
