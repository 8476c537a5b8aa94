import { useState, type ReactNode } from 'react';
import { STARTER_TOYS } from '../../collection/starter.ts';
import { listed } from '../../engine/words.ts';
import { Chips } from '../parts/fields.tsx';
import { Aside } from '../parts/Page.tsx';
import { useCollections } from '../storage/toys/shelves.ts';
import { gamesUsing } from '../toys/games-using.ts';
import { CARDS, pagesOf } from './CutOuts.tsx';
import { PaperCard } from './PaperCard.tsx';
import { powerCardsOf } from './PaperPowers.tsx';
import { Printer } from './Printer.tsx';
import { TickList } from './TickList.tsx';

/** Ten pages. With more toys than this, few people want them all. */
const MOST_TICKED_AT_FIRST = 90;
const STARTER_SET = { id: 'starter', name: 'Starter set', toys: STARTER_TOYS };

export function PrintToys(): ReactNode {
  const collections = [STARTER_SET, ...(useCollections() ?? [])];
  const [ownerId, setOwnerId] = useState(STARTER_SET.id);
  const [choices, setChoices] = useState<Readonly<Record<string, ReadonlySet<string>>>>({});

  const { toys } = collections.find(({ id }) => id === ownerId) ?? STARTER_SET;
  const picked =
    choices[ownerId] ?? new Set(toys.length > MOST_TICKED_AT_FIRST ? [] : toys.map(({ id }) => id));
  const cards = toys
    .filter(({ id }) => picked.has(id))
    .flatMap((toy) => [<PaperCard key={toy.id} toy={toy} />, ...powerCardsOf(toy)]);

  return (
    <Printer pages={pagesOf(CARDS, cards)}>
      <Aside>
        For {listed(gamesUsing('stat-cards', 'ranked-cards'))}. They are 63 × 88 mm, so they fit
        ordinary sleeves.
      </Aside>
      {collections.length > 1 && (
        <Chips
          label="Whose toys"
          choices={collections.map(({ id, name }) => ({ value: id, label: name }))}
          value={ownerId}
          onChange={setOwnerId}
        />
      )}
      <TickList
        key={ownerId}
        noun="toys"
        things={toys}
        picked={picked}
        onChange={(next) => setChoices({ ...choices, [ownerId]: next })}
      />
    </Printer>
  );
}
