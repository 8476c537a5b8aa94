import { Check, Copy, Trash2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { knownElement } from '../../../collection/import/values.ts';
import { tidyName } from '../../../collection/names.ts';
import type { Toy } from '../../../collection/toy.ts';
import type { Game } from '../../../engine/game.ts';
import { workshopRoute } from '../../inventions/routes.ts';
import { Button, IconButton } from '../../parts/Button.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Notice, Row } from '../../parts/Page.tsx';
import { RestoredDraft } from '../../parts/RestoredDraft.tsx';
import { Select } from '../../parts/Select.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { useKeptDraft } from '../../storage/drafts.ts';
import { edited, editsWith } from '../../storage/edits.ts';
import { toysOf, type Collection } from '../../storage/toys/shelves.ts';
import { saveToy } from '../changes.ts';
import { ToyFace } from '../lists/ToyFace.tsx';
import { PowerList } from '../PowerList.tsx';
import { describeToy } from '../words.ts';
import { PictureButtons } from './PictureButtons.tsx';
import { toyDraftSlot, type ToyDraft } from './toy-draft.ts';
import styles from './ToyEditor.module.css';
import { NameFields, RankFields, StatFields, WeaponOrEffectField } from './ToyFields.tsx';
import { withTypedStats } from './typed-stats.ts';

interface ToyEditorProps {
  readonly collections: readonly Collection[];
  readonly collectionId: string;
  /** With an empty id, it is a new toy. */
  readonly start: Toy;
  readonly startPhoto?: string;
  readonly onSaved: (news: string) => void;
  readonly onDelete: () => Promise<void>;
  readonly onClose: () => void;
}

export function ToyEditor(props: ToyEditorProps): ReactNode {
  const { collections, start, onSaved, onDelete, onClose } = props;
  const slot = toyDraftSlot(props.collectionId, start);
  const form = useKeptDraft(slot, () => ({ edits: {}, typed: {} }));
  const { busy, problem, attempt } = useAttempts();
  const [, navigate] = useLocation();
  const element = useRef<HTMLFormElement>(null);

  const { edits, typed, photo: newPhoto = props.startPhoto, keepWith } = form.value;
  const change = (changes: Partial<ToyDraft>): void => form.set({ ...form.value, ...changes });
  const collectionId = collections.find(({ id }) => id === keepWith)?.id ?? props.collectionId;
  const photo = newPhoto ?? undefined;
  const draft = edited(start, edits);
  const toy = tidied(withTypedStats(draft, typed));
  const isNew = draft.id === '';
  const newTitle = start.id === '' ? 'A new toy' : `A copy of ${start.name}`;
  const fields = {
    toy: draft,
    onChange: (changes: Partial<Toy>) => change({ edits: editsWith(edits, changes) }),
  };
  const save = async (): Promise<string> => {
    const opened = { toy: tidied(start), image: props.startPhoto };
    const { id, news } = await saveToy(collectionId, toy, photo, opened);
    slot.drop();
    const owner = collections.find((collection) => collection.id === collectionId);
    const done = isNew && owner ? `has joined ${toysOf(owner)}` : 'is saved';
    onSaved(news ?? `${toy.name} ${done}.`);
    return id;
  };
  const openWorkshop = async (game: Game): Promise<void> => {
    if (!element.current?.reportValidity()) return;
    navigate(workshopRoute(game, { collection: collectionId, toy: await save() }));
  };
  const remove = async (): Promise<void> => {
    await onDelete();
    slot.drop();
  };

  return (
    <Dialog title={isNew ? newTitle : start.name} wide onClose={onClose}>
      {form.restored && <RestoredDraft onStartAgain={form.startAgain} />}
      <form
        ref={element}
        className={styles.editor}
        onSubmit={(event) => {
          event.preventDefault();
          attempt(save());
        }}
      >
        <div className={styles.look}>
          <div role="img" aria-label={`Its card: ${describeToy(toy)}`}>
            <ToyFace id="" card={toy} picture={photo} />
          </div>
          <PictureButtons
            icon={draft.icon}
            photo={photo}
            onIcon={(icon) => fields.onChange({ icon })}
            onPhoto={(image) => change({ photo: image ?? null })}
          />
        </div>
        <div className={styles.fields}>
          <NameFields {...fields} />
          {draft.kind !== 'item' && (
            <StatFields {...fields} typed={typed} onType={(stats) => change({ typed: stats })} />
          )}
          {draft.kind !== 'item' && <RankFields {...fields} />}
          <WeaponOrEffectField {...fields} />
          <PowerList
            bearer={toy.kind}
            powers={toy.powers}
            busy={busy}
            onOpen={(game) => attempt(openWorkshop(game))}
          />
          {isNew && collections.length > 1 && (
            <div className={styles.inline}>
              <strong>Keep it with</strong>
              <Select
                label="Keep it with"
                choices={collections.map((each) => ({ value: each.id, label: toysOf(each) }))}
                value={collectionId}
                onChange={(id) => change({ keepWith: id })}
              />
            </div>
          )}
        </div>
        <Row className={styles.actions}>
          {problem && <Notice>{problem}</Notice>}
          <Button type="submit" look="primary" disabled={busy}>
            <Check /> Save
          </Button>
          {!isNew && (
            <>
              <Button onClick={() => fields.onChange({ id: '' })}>
                <Copy /> Copy
              </Button>
              <IconButton label="Delete" disabled={busy} onClick={() => attempt(remove())}>
                <Trash2 />
              </IconButton>
            </>
          )}
        </Row>
      </form>
    </Dialog>
  );
}

/** Spelt as an import would spell it, so that exporting and importing changes nothing. */
function tidied(toy: Toy): Toy {
  const element = tidyName(toy.element ?? '').toLowerCase();
  const name = tidyName(toy.name);
  return { ...toy, name, element: knownElement(element) ?? (element || undefined) };
}
