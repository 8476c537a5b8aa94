import { BookOpen, Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { Button } from '../parts/Button.tsx';
import { Aside, Panel, Row } from '../parts/Page.tsx';
import { ChangeList } from './ChangeList.tsx';
import styles from './house-rules.module.css';
import { useKnownRules } from './naming.ts';
import { changeLines } from './rules-text.ts';
import type { NamedRules } from './saved.ts';
import { SaveDialog } from './SaveDialog.tsx';

interface LinkedRulesProps {
  readonly game: Game;
  readonly linked: NamedRules;
  readonly onRead: () => void;
}

/** What a link or a file has brought, to be seen before anything else on its page. */
export function LinkedRules({ game, linked, onRead }: LinkedRulesProps): ReactNode {
  const { rules, name, maker, note } = linked;
  const isSaved = useKnownRules(game)(rules).set !== undefined;
  const [saving, setSaving] = useState(false);
  const changes = changeLines(game, rules);
  if (changes.length === 0 && !(name ?? maker ?? note)) return null;

  return (
    <Panel title={name ? `House rules: ${name}` : 'With house rules'} className={styles.linked}>
      {maker && <Aside>Made by {maker}</Aside>}
      <ChangeList changes={changes.length > 0 ? changes : ['The usual rules']} />
      {note && <p className={styles.note}>“{note}”</p>}
      <Row>
        <Button onClick={onRead}>
          <BookOpen /> Rule book
        </Button>
        {!isSaved && (
          <Button onClick={() => setSaving(true)}>
            <Save /> Keep them
          </Button>
        )}
      </Row>
      {saving && <SaveDialog game={game} draft={linked} onClose={() => setSaving(false)} />}
    </Panel>
  );
}
