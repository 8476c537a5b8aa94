import { useState, type ReactNode } from 'react';
import { Aside } from '../../../web/parts/Page.tsx';
import { CARDS, pagesOf, type Grid } from '../../../web/print/CutOuts.tsx';
import { powerCardsOf } from '../../../web/print/PaperPowers.tsx';
import { Printer } from '../../../web/print/Printer.tsx';
import { TickList } from '../../../web/print/TickList.tsx';
import { nameOfHero } from '../../../web/storage/heroes.ts';
import { STARTER_HEROES } from '../rules/starter-heroes.ts';
import { PaperHero } from './PaperHero.tsx';
import { useOwnHeroes } from './shelf.ts';

const HALF_PAGES: Grid = { width: 189, height: 132, columns: 1, rows: 2 };

export function PrintHeroes(): ReactNode {
  const heroes = [...(useOwnHeroes() ?? []), ...STARTER_HEROES];
  const [choice, setChoice] = useState<ReadonlySet<string>>();

  // Enough for a duel, with the family's own first.
  const picked = choice ?? new Set(heroes.slice(0, 2).map(({ id }) => id));
  const chosen = heroes.filter(({ id }) => picked.has(id));
  const sheets = chosen.map((hero) => <PaperHero key={hero.id} hero={hero} />);

  return (
    <Printer
      pages={[...pagesOf(HALF_PAGES, sheets), ...pagesOf(CARDS, chosen.flatMap(powerCardsOf))]}
    >
      <Aside>For Sky Ace, two to a page. Keep track of life with a coin.</Aside>
      <TickList
        noun="heroes"
        things={heroes.map((hero) => ({ id: hero.id, name: nameOfHero(hero) }))}
        picked={picked}
        onChange={setChoice}
      />
    </Printer>
  );
}
