import type { ReactNode } from 'react';
import type { SkyAceTypes } from '../rules/index.ts';
import { chosenHero } from '../rules/setup.ts';
import { HeroSheet } from '../heroes/HeroSheet.tsx';
import { Aside } from '../../../web/parts/Page.tsx';
import type { SeatSummaryProps } from '../../../web/tables/table.ts';

/** Somebody else's hero. */
export function HeroSummary({ seat, rules, settings }: SeatSummaryProps<SkyAceTypes>): ReactNode {
  const hero = chosenHero(settings, seat);
  if (!hero) return <Aside>Leaves the hero to luck.</Aside>;
  return (
    <>
      {hero.life !== undefined && hero.life !== rules.life && (
        <p>
          <mark>{`Life: ${hero.life}, not the usual ${rules.life}`}</mark>
        </p>
      )}
      <HeroSheet hero={hero} />
    </>
  );
}
