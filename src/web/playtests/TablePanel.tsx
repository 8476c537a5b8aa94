import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Playtest } from '../../playtests/playtest.ts';
import { LinkButton } from '../parts/Button.tsx';
import { Aside, Panel, Row } from '../parts/Page.tsx';
import { AddGameButton } from './buttons.tsx';
import { latestFirst } from './people.ts';
import { PlaytestList } from './PlaytestList.tsx';

/** The part of Your games that was played away from this screen. */
export function TablePanel({
  shelved,
}: {
  readonly shelved: ReadonlyMap<string, Playtest>;
}): ReactNode {
  return (
    <Panel title="At a real table">
      {shelved.size === 0 && <Aside>Played with real cards and toys? Say how it went.</Aside>}
      <Row>
        <AddGameButton look="primary" />
        <LinkButton to="/playtests">
          <FlaskConical /> Results
        </LinkButton>
      </Row>
      <PlaytestList playtests={latestFirst(shelved.values())} shelved={shelved} />
    </Panel>
  );
}
