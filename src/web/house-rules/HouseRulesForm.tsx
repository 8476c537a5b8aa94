import { Download, FolderOpen, Pencil, Save, Share2, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must, refuse } from '../../engine/errors.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { Button } from '../parts/Button.tsx';
import { Chips } from '../parts/fields.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { Aside, Notice } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { houseRulesShelf } from '../storage/house-rules.ts';
import { newId } from '../storage/ids.ts';
import styles from './house-rules.module.css';
import type { SeatedRulesProps } from './InventionsField.tsx';
import { RulesForm } from './RulesForm.tsx';
import { sameRules } from './same-rules.ts';
import {
  exportRules,
  openRulesFile,
  saveRules,
  useSavedRules,
  type NamedRules,
  type SavedRules,
} from './saved.ts';
import { SaveDialog } from './SaveDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';

const NOT_KEPT =
  'This browser is not keeping anything, so these rules will last only until the page closes. ' +
  'Export them as a file to be safe.';

interface HouseRulesFormProps extends SeatedRulesProps {
  /** What a link called the rules that the form starts with. */
  readonly linkedName?: string;
}

/** The rules form, with the means to choose, save, share, export and open named rules. */
export function HouseRulesForm(props: HouseRulesFormProps): ReactNode {
  const { game, rules, seating, onChange, linkedName } = props;
  const shelved = useSavedRules(game);
  const [origin, setOrigin] = useState<NamedRules>({ rules, name: linkedName });
  const [dialog, setDialog] = useState<'save' | 'share' | null>(null);
  const [removed, setRemoved] = useState<readonly SavedRules[]>([]);
  const { problem, attempt } = useAttempts();

  const alike = shelved.filter((set) => sameRules(game, set.rules, rules));
  const saved = alike.find((set) => set.name === origin.name) ?? alike[0];
  const name = saved?.name ?? (sameRules(game, origin.rules, rules) ? origin.name : undefined);
  const lastRemoved = removed.at(-1);
  const close = (): void => setDialog(null);

  const adopt = (named: NamedRules): void => {
    setOrigin(named);
    onChange(named.rules);
  };
  const keep = async (set: SavedRules): Promise<void> => {
    setOrigin(set);
    if (!(await saveRules(game, set))) refuse('bad-file', NOT_KEPT);
  };
  const save = (chosen: string, replaced: SavedRules | undefined): void => {
    close();
    if (replaced) setRemoved([...removed, replaced]);
    attempt(keep({ id: (saved ?? replaced)?.id ?? newId(), name: chosen, rules }));
  };
  const remove = (set: SavedRules): void => {
    setRemoved([...removed, set]);
    attempt(houseRulesShelf.remove(set.id));
  };
  const restore = (set: SavedRules): void => {
    setRemoved(removed.slice(0, -1));
    attempt(keep(set));
  };
  /** Rules that no game could be played under are not worth keeping or passing on. */
  const ifPossible = (act: (checked: Rules) => void) => (): void =>
    attempt(Promise.resolve().then(() => act(resolveRules(game, undefined, rules))));

  return (
    <>
      {shelved.length > 0 && (
        <div className={styles.saved}>
          <Aside>Your saved rules</Aside>
          <Chips
            label="Your saved rules"
            choices={shelved.map((set) => ({ value: set.id, label: set.name }))}
            value={saved?.id}
            onChange={(id) => adopt(must(shelved.find((set) => set.id === id)))}
          />
        </div>
      )}
      {name !== undefined && !saved && (
        <p className={styles.unsaved}>These rules are called “{name}”. Save them to keep them.</p>
      )}
      <RulesForm {...{ game, rules, seating, onChange }} />

      <div className={styles.actions}>
        <Button onClick={ifPossible(() => setDialog('save'))}>
          {saved ? <Pencil /> : <Save />} {saved ? 'Rename' : 'Save'}
        </Button>
        <Button onClick={ifPossible(() => setDialog('share'))}>
          <Share2 /> Share
        </Button>
        <Button onClick={ifPossible((checked) => exportRules(game, { rules: checked, name }))}>
          <Download /> Export
        </Button>
        <FileButton
          accept=".json,application/json"
          onFile={(file) => attempt(openRulesFile(game, file).then(adopt))}
        >
          <FolderOpen /> Open a file
        </FileButton>
        {saved && (
          <Button look="quiet" className={styles.whole} onClick={() => remove(saved)}>
            <Trash2 /> Delete “{saved.name}”
          </Button>
        )}
        {lastRemoved && (
          <Button className={styles.whole} onClick={() => restore(lastRemoved)}>
            <Undo2 /> Bring back the old “{lastRemoved.name}”
          </Button>
        )}
      </div>
      {problem && <Notice>{problem}</Notice>}

      {dialog === 'save' && (
        <SaveDialog
          suggested={saved?.name ?? origin.name ?? ''}
          renaming={saved !== undefined}
          others={shelved.filter((set) => set !== saved)}
          onSave={save}
          onClose={close}
        />
      )}
      {dialog === 'share' && <ShareDialog {...{ game, rules, name }} onClose={close} />}
    </>
  );
}
