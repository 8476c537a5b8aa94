import { FolderOpen, Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count, listed } from '../../../engine/words.ts';
import { Button } from '../../parts/Button.tsx';
import { download } from '../../parts/download.ts';
import { Field } from '../../parts/fields.tsx';
import { FileButton } from '../../parts/FileButton.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Aside, Notice, Panel } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { usePromise } from '../../parts/use-promise.ts';
import { backupText, readBackup } from '../../storage/backup/file.ts';
import { restore, type Counts, type Restored } from '../../storage/backup/restore.ts';
import { UNREADABLE } from '../../storage/database.ts';
import { changeSettings } from '../../storage/settings.ts';
import { refreshStorage } from '../../storage/start.ts';
import { askToPersist } from '../changes.ts';

const SHOWN_SENTENCES = 10;

export async function downloadBackup(): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  await refreshStorage();
  download(`homebrawl-backup-${day}.json`, await backupText());
  changeSettings({ backupDue: false });
}

async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.()) ?? false;
}

export function BackupPanel(): ReactNode {
  const [restored, setRestored] = useState<Restored>();
  const { busy, problem, attempt } = useAttempts();
  const { value: persistent } = usePromise(isPersistent);

  const restoreFrom = async (file: File): Promise<void> => {
    setRestored(undefined);
    setRestored(await restore(await readBackup(file)));
    askToPersist();
  };

  return (
    <Panel title="Keep everything safe">
      <Field
        label="Back up"
        help="One file with every toy, photo, hero, house rule, invention, game and lab run."
      >
        <Button look="primary" disabled={busy} onClick={() => attempt(downloadBackup())}>
          <Save /> Save a backup
        </Button>
      </Field>
      <Field label="Restore" help="Adds a backup to this device. Nothing that is here is lost.">
        <FileButton
          accept=".json,application/json"
          disabled={busy}
          onFile={(file) => attempt(restoreFrom(file))}
        >
          <FolderOpen /> Restore a backup
        </FileButton>
      </Field>
      {problem === UNREADABLE ? (
        <Offer text="Nothing was saved or restored, because storage cannot be read." />
      ) : (
        problem && <Notice>{problem}</Notice>
      )}
      {restored && <Offer text={summaryOf(restored)} />}
      {restored && restored.clashes.length > 0 && (
        <Notice>
          <strong>Look at these, and delete any that you do not want.</strong>
          <Sentences all={restored.clashes} />
        </Notice>
      )}
      {restored && restored.problems.length > 0 && (
        <Notice>
          <strong>Left out: {count(restored.problems.length, 'thing')} that cannot be read.</strong>
          <Sentences all={restored.problems} />
        </Notice>
      )}
      <Aside>
        {persistent
          ? 'This browser has agreed to keep your things until you clear its data.'
          : 'This browser may clear your things if it runs short of room. Safari, and any ' +
            'browser on an iPhone or iPad, clears them after seven days without a visit, ' +
            'unless Homebrawl is on the Home Screen.'}
      </Aside>
    </Panel>
  );
}

/** Each different sentence, up to a screenful. */
function Sentences({ all }: { readonly all: readonly string[] }): ReactNode {
  const different = [...new Set(all)];
  const more = different.length - SHOWN_SENTENCES;
  return (
    <>
      {different.slice(0, SHOWN_SENTENCES).map((text) => (
        <p key={text}>{text}</p>
      ))}
      {more > 0 && <p>And {more} more.</p>}
    </>
  );
}

function summaryOf({ added, updated, joins = [] }: Restored): string {
  const [gained, renewed] = [amounts(added), amounts(updated)];
  const sentences = [gained && `Restored ${gained}.`, renewed && `Brought ${renewed} up to date.`];
  return [...sentences, ...joins].filter(Boolean).join(' ') || 'The backup held nothing new.';
}

function amounts(counts: Counts): string | undefined {
  const parts = [
    count(counts.toys, 'toy'),
    count(counts.photos, 'photo'),
    count(counts.heroes, 'hero', 'heroes'),
    count(counts.houseRules, 'set of house rules', 'sets of house rules'),
    count(counts.inventions, 'invention'),
    count(counts.games, 'game'),
    count(counts.labRuns ?? 0, 'lab run'),
  ].filter((part) => !part.startsWith('0 '));
  return parts.length > 0 ? listed(parts) : undefined;
}
