import { Download, FolderOpen, History, Pencil, Save, Share2, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import { resolveRules } from '../../engine/rules.ts';
import { count } from '../../engine/words.ts';
import { Button, LinkButton } from '../parts/Button.tsx';
import { Chips } from '../parts/fields.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { Aside, Notice } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { useDraft } from '../storage/drafts.ts';
import { readIfInPlace } from '../storage/file-kinds.ts';
import styles from './house-rules.module.css';
import type { SeatedRulesProps } from './InventionsField.tsx';
import { originSlot, useKnownRules, type KnownRules } from './naming.ts';
import { dataOfRulesFile, exportRules, namedRulesIn } from './rules-file.ts';
import { versionsRoute } from './rules-link.ts';
import { RulesForm } from './RulesForm.tsx';
import { removeRules, useSavedRules, type NamedRules, type SavedRules } from './saved.ts';
import { SaveDialog } from './SaveDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';

interface Removed {
  readonly name: string;
  readonly undo: () => Promise<unknown>;
}

interface HouseRulesFormProps extends SeatedRulesProps {
  /** Whether a set's history leads back to set-up, and not to the lab. */
  readonly isInSetup?: boolean;
}

/** The rules form, with the means to choose, save, share, export and open named rules. */
export function HouseRulesForm(props: HouseRulesFormProps): ReactNode {
  const { game, rules, seating, onChange, isInSetup } = props;
  const shelved = useSavedRules(game);
  const origin = useDraft(originSlot(game));
  const known = useKnownRules(game)(rules);
  const [dialog, setDialog] = useState<'save' | 'share' | null>(null);
  const [removed, setRemoved] = useState<readonly Removed[]>([]);
  const { problem, attempt } = useAttempts();

  const saved = known.version === known.set?.inUse ? known.set : undefined;
  const workedOn = known.set ?? shelved.find(({ name }) => name === origin?.name);
  const lastRemoved = removed.at(-1);
  const close = (): void => setDialog(null);

  const adopt = ({ name, maker, note, rules: adopted }: NamedRules): void => {
    originSlot(game).keep({ name, maker, note, rules: adopted });
    onChange(adopted);
  };
  const open = async (file: File): Promise<void> =>
    adopt(namedRulesIn(game, await dataOfRulesFile(file)));
  const remove = async ({ id, name }: SavedRules): Promise<void> => {
    const undo = await removeRules(id);
    setRemoved((all) => [...all, { name, undo }]);
  };
  const restore = ({ undo }: Removed): void => {
    setRemoved(removed.slice(0, -1));
    attempt(undo());
  };
  /** Rules that no game could be played under are not worth keeping or passing on. */
  const ifPossible = (act: () => void) => (): void =>
    attempt(
      Promise.resolve()
        .then(() => resolveRules(game, undefined, rules))
        .then(act),
    );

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
          {workedOn && (
            <div className={styles.standing}>
              <p>{standingText(known, workedOn)}</p>
              <LinkButton to={versionsRoute(workedOn.id, isInSetup)}>
                <History /> Versions
              </LinkButton>
            </div>
          )}
        </div>
      )}
      {known.name !== undefined && !known.set && (
        <p className={styles.unsaved}>
          These rules are called “{known.name}”. Save them to keep them.
        </p>
      )}
      <RulesForm {...{ game, rules, seating, onChange }} />

      <div className={styles.actions}>
        <Button onClick={ifPossible(() => setDialog('save'))}>
          {saved ? <Pencil /> : <Save />} {saved ? 'Rename' : 'Save'}
        </Button>
        <Button onClick={ifPossible(() => setDialog('share'))}>
          <Share2 /> Share
        </Button>
        <Button onClick={ifPossible(() => exportRules(game, known))}>
          <Download /> Export
        </Button>
        <FileButton
          accept=".json,application/json"
          onFile={(file) => attempt(readIfInPlace(file, 'house-rules', open, game.id))}
        >
          <FolderOpen /> Open a file
        </FileButton>
        {saved && (
          <Button look="quiet" className={styles.whole} onClick={() => attempt(remove(saved))}>
            <Trash2 /> Delete “{saved.name}”
            {saved.versions.length > 1 && ` and its ${count(saved.versions.length, 'version')}`}
          </Button>
        )}
        {lastRemoved && (
          <Button className={styles.whole} onClick={() => restore(lastRemoved)}>
            <Undo2 /> Bring back “{lastRemoved.name}”
          </Button>
        )}
      </div>
      {problem && <Notice>{problem}</Notice>}

      {dialog === 'save' && (
        <SaveDialog
          game={game}
          draft={
            known.name
              ? known
              : { ...known, name: origin?.name, maker: known.maker ?? origin?.maker }
          }
          basedOn={origin?.rules}
          renaming={saved}
          onClose={close}
        />
      )}
      {dialog === 'share' && <ShareDialog game={game} named={known} onClose={close} />}
    </>
  );
}

function standingText({ version }: KnownRules, { name, inUse, versions }: SavedRules): string {
  if (!version) return `Changed from “${name}”. Save it as a version.`;
  if (version !== inUse)
    return `Version ${version.number} of “${name}”. ${inUse.number} is in use.`;
  return `Version ${version.number} of ${versions.at(-1)?.number}.`;
}
