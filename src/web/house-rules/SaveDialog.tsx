import { useState, type ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { LONGEST_HOUSE_RULES_NAME, LONGEST_HOUSE_RULES_NOTE } from '../../engine/house-rules.ts';
import { refuse } from '../../engine/errors.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Aside, Notice } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { newId } from '../storage/ids.ts';
import styles from './house-rules.module.css';
import { originSlot } from './naming.ts';
import { changesBetween } from './rules-text.ts';
import { sameRules } from './same-rules.ts';
import { saveRules, useSavedRules, type NamedRules, type SavedRules } from './saved.ts';

const NOT_KEPT =
  'This browser is not keeping anything, so these rules will last only until the page closes. ' +
  'Export them as a file to be safe.';

interface SaveDialogProps {
  readonly game: Game;
  /** With the name, maker and note to suggest. */
  readonly draft: NamedRules;
  /** The rules that these were made from. */
  readonly basedOn?: NamedRules['rules'];
  /** The set that they are in use in already, which is then renamed. */
  readonly renaming?: SavedRules;
  readonly onClose: () => void;
}

/** Saves rules under a name. Under one that is taken, they become its next version. */
export function SaveDialog(props: SaveDialogProps): ReactNode {
  const { game, draft, basedOn, renaming, onClose } = props;
  const { rules } = draft;
  const [typed, setTyped] = useState<Partial<Record<'name' | 'maker' | 'note', string>>>({});
  const { problem, busy, attempt } = useAttempts();
  const others = useSavedRules(game).filter(({ id }) => id !== renaming?.id);

  const name = (typed.name ?? draft.name ?? '').trim();
  const namesake = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  const joined = renaming ? undefined : namesake;
  const twin = joined?.versions.find((version) => sameRules(game, version.rules, rules));
  const maker = typed.maker ?? joined?.maker ?? draft.maker ?? '';
  const note = typed.note ?? twin?.note ?? draft.note ?? '';

  const save = async (): Promise<void> => {
    const named = { rules, name: joined?.name ?? name, maker, note };
    const id = (renaming ?? joined)?.id ?? newId();
    const isKept = await saveRules(game, { ...named, id, basedOn });
    originSlot(game).keep(named);
    if (!isKept) refuse('bad-file', NOT_KEPT);
    onClose();
  };
  const typing = (field: keyof typeof typed) => (event: { target: { value: string } }) =>
    setTyped({ ...typed, [field]: event.target.value });
  const next = (joined?.versions.at(-1)?.number ?? 0) + 1;

  return (
    <Dialog title={renaming ? 'Rename these rules' : 'Save these rules'} onClose={onClose}>
      <form
        className={styles.naming}
        onSubmit={(event) => {
          event.preventDefault();
          attempt(save());
        }}
      >
        <label>
          What do you call them?
          <input
            autoComplete="off"
            maxLength={LONGEST_HOUSE_RULES_NAME}
            value={typed.name ?? draft.name ?? ''}
            onChange={typing('name')}
          />
        </label>
        <div role="status">
          {renaming && namesake && (
            <Aside>You already have other rules called “{namesake.name}”.</Aside>
          )}
          {joined && <Aside>{joiningText(props, joined)}</Aside>}
        </div>
        <label>
          {joined ? 'Why this change?' : 'A note, if you like'}
          <textarea
            rows={2}
            maxLength={LONGEST_HOUSE_RULES_NOTE}
            placeholder="What you hope for, or how it played"
            value={note}
            onChange={typing('note')}
          />
        </label>
        <label>
          Who made them?
          <input
            maxLength={LONGEST_HOUSE_RULES_NAME}
            placeholder="For the rule book and the printed sheet"
            value={maker}
            onChange={typing('maker')}
          />
        </label>
        {problem && <Notice>{problem}</Notice>}
        <Button
          type="submit"
          look="primary"
          disabled={busy || name === '' || (!!renaming && !!namesake)}
        >
          {twin ? `Use version ${twin.number}` : `Save${joined ? ` as version ${next}` : ''}`}
        </Button>
      </form>
    </Dialog>
  );
}

function joiningText({ game, draft, basedOn }: SaveDialogProps, set: SavedRules): string {
  const like = (rules = set.rules): SavedRules['inUse'] | undefined =>
    set.versions.find((version) => sameRules(game, version.rules, rules));
  const twin = like(draft.rules);
  if (twin) return `These are version ${twin.number} of “${set.name}” already.`;
  const base = like(basedOn) ?? set.inUse;
  const changes = changesBetween(game, base.rules, draft.rules).join('; ');
  return `From version ${base.number}: ${changes}. Every earlier version is kept. For a separate set, give another name.`;
}
