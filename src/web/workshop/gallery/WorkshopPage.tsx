import type { ReactNode } from 'react';
import { inventiveGames } from '../../inventions/power-games.ts';
import { Page, Panel } from '../../parts/Page.tsx';
import { GamePicker } from './GamePicker.tsx';

export default function WorkshopPage(): ReactNode {
  return (
    <Page title="The workshop" wide>
      <Panel title="Which game shall we change?">
        <p>Make up a card, an item, a power or a rule for the whole table. Then play with it.</p>
        <GamePicker games={inventiveGames()} />
      </Panel>
    </Page>
  );
}
