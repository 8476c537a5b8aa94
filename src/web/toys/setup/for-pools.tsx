import type { ReactNode } from 'react';
import type { Pool } from '../../../collection/toy.ts';
import type { Game, GameTypes } from '../../../engine/game.ts';
import type {
  SeatSetupProps,
  SeatSummaryProps,
  SetupNoticeProps,
  WebTable,
} from '../../tables/table.ts';
import { PoolSetup } from './PoolSetup.tsx';
import { PoolSummary } from './PoolSummary.tsx';
import { StrengthNotice } from './StrengthNotice.tsx';

type WithPools = GameTypes & { readonly seat: { readonly pool?: Pool } };

/** The set-up of a game whose seats bring a pool of cards. `least` is how many a seat needs. */
export function setupForPools<T extends WithPools>(
  game: Game,
  least: (rules: T['rules'], seat: T['seat']) => number,
): Pick<WebTable<T>, 'SeatSetup' | 'SeatSummary' | 'SetupNotice'> {
  function SeatSetup({ rules, settings, onChange }: SeatSetupProps<T>): ReactNode {
    return (
      <PoolSetup {...{ game, onChange }} least={least(rules, settings)} pool={settings.pool} />
    );
  }

  function SeatSummary({ settings }: SeatSummaryProps<T>): ReactNode {
    return <PoolSummary game={game} pool={settings.pool} />;
  }

  function SetupNotice(props: SetupNoticeProps<T>): ReactNode {
    return <StrengthNotice game={game} {...props} />;
  }

  return { SeatSetup, SeatSummary, SetupNotice };
}
