import { GraduationCap, Play, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { findGame } from '../../games/catalogue.ts';
import { useLinkedRules } from '../house-rules/naming.ts';
import { PresetChips } from '../house-rules/PresetChips.tsx';
import { rulesToLink } from '../house-rules/rules-link.ts';
import { LinkButton } from '../parts/Button.tsx';
import { Page, Panel, Row } from '../parts/Page.tsx';
import { Rulebook } from '../house-rules/Rulebook.tsx';
import { hasLesson } from '../tables/index.ts';

interface RulesPageProps {
  readonly gameId: string;
  /** House rules from a link. */
  readonly rules?: string;
}

export default function RulesPage({ gameId, rules: link }: RulesPageProps): ReactNode {
  const game = findGame(gameId);
  const [rules, setRules] = useState(useLinkedRules(game, link).rules);

  return (
    <Page title={`How to play ${game.name}`}>
      <Row>
        <LinkButton look="primary" to={`/new/${game.id}/${rulesToLink(game, rules)}`}>
          <Play /> Play
        </LinkButton>
        {hasLesson(game) && (
          <LinkButton to={`/learn/${game.id}`}>
            <GraduationCap /> Take the lesson
          </LinkButton>
        )}
        <LinkButton to={`/print/${game.id}/${rulesToLink(game, rules)}`}>
          <Printer /> Print
        </LinkButton>
      </Row>
      <Panel>
        <PresetChips game={game} rules={rules} onChange={setRules} />
        <Rulebook game={game} rules={rules} />
      </Panel>
    </Page>
  );
}
