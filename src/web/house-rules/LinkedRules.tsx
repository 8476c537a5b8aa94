import { BookOpen, Save, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/options.ts';
import { Button } from '../parts/Button.tsx';
import { Aside, Panel, Row } from '../parts/Page.tsx';
import { ChangeList } from './ChangeList.tsx';
import styles from './house-rules.module.css';
import { useKnownRules } from './naming.ts';
import { changeLines } from './rules-text.ts';
import { sameRules } from './same-rules.ts';
import type { NamedRules } from './saved.ts';
import { SaveDialog } from './SaveDialog.tsx';

interface LinkedRulesProps {
  readonly game: Game;
  readonly linked: NamedRules;
  /** The form's, which may have been changed since. */
  readonly current: Rules;
  readonly onRestore: (rules: Rules) => void;
  readonly onRead: () => void;
}

/** What a link or a file has brought, to be seen before anything else on its page. */
export function LinkedRules({
  game,
  linked,
  current,
  onRestore,
  onRead,
}: LinkedRulesProps): ReactNode {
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
      {/* It stays when the rules change, or the page would jump under the finger. */}
      {!sameRules(game, rules, current) ? (
        <Row>
          <strong>You have changed them below.</strong>
          <Button onClick={() => onRestore(rules)}>
            <Undo2 /> Undo
          </Button>
        </Row>
      ) : (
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
      )}
      {saving && <SaveDialog game={game} draft={linked} onClose={() => setSaving(false)} />}
    </Panel>
  );
}
