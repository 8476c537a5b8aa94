import type { ReactNode } from 'react';
import { allGames } from '../../games/catalogue.ts';
import { Aside, Page, Panel } from '../parts/Page.tsx';
import { SettingsForm } from '../parts/SettingsForm.tsx';

export default function AboutPage(): ReactNode {
  return (
    <Page title="Settings and credits">
      <Panel title="Settings">
        <SettingsForm />
      </Panel>
      <Panel title="The games">
        {allGames().map((game) => (
          <p key={game.id}>
            <strong>{game.name}.</strong> {game.credit}
          </p>
        ))}
        <Aside>
          Homebrawl is an unofficial fan work. It has no tie to the makers of Pokémon, Skylanders,
          Marvel comics or Final Fantasy, whose names are theirs, and it uses none of their art.
        </Aside>
      </Panel>
      <Panel title="The art">
        <p>
          The icons are by Lorc, Delapouite and the other artists of{' '}
          <a href="https://game-icons.net">game-icons.net</a>, under{' '}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>, and from Lucide
          (ISC). The playing cards are Adrian Kennard’s (CC0). The typefaces are Lilita One and
          Nunito (SIL Open Font Licence).
        </p>
        <p>
          Homebrawl itself is under the MIT licence, and is built with{' '}
          <a href="licences.txt">these libraries</a>.
        </p>
      </Panel>
    </Page>
  );
}
