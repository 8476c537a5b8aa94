import { Check, Play, Scale, Undo2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Invention } from '../../../engine/invention.ts';
import { InventionFace } from '../../inventions/InventionCard.tsx';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Loading } from '../../parts/Loading.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Notice, Page, Panel } from '../../parts/Page.tsx';
import { RestoredDraft } from '../../parts/RestoredDraft.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { useKeptDraft } from '../../storage/drafts.ts';
import { workshopNews } from '../news.ts';
import { blankFor, editorRoute, galleryRoute, NEW, startAt, type Start } from '../starts.ts';
import { FairnessDialog } from '../trying/FairnessDialog.tsx';
import { TryOutGame } from '../trying/TryOutGame.tsx';
import { useWorkbench, type WorkshopParams } from '../use-workbench.ts';
import { faceOf, type Workbench } from '../workbench.ts';
import { draftFrom, draftSlot, inventionIn, undone, withRule } from './draft.ts';
import styles from './Editor.module.css';
import { Looks } from './Looks.tsx';
import { RuleEditor } from './RuleEditor.tsx';

interface EditorPageProps extends WorkshopParams {
  /** What it starts from: see `startAt`. */
  readonly from: string;
  /** Given while the invention is being tried in a game. */
  readonly trying?: string;
}

export default function EditorPage({ from, trying, ...params }: EditorPageProps): ReactNode {
  const bench = useWorkbench(params);
  // Saving may take away what it started from, a moment before the page changes.
  const [first, setFirst] = useState<Start>();
  if (!bench) return <Loading />;
  const hasDraft = draftSlot(bench, from).get() !== undefined;
  const start = startAt(bench, from) ?? first ?? (hasDraft && { invention: blankFor(bench) });
  if (!start) return <Loading problem="That invention is not in this browser’s workshop." />;
  if (!first) setFirst(start);
  return <Editor {...{ bench, from, start }} isTrying={trying !== undefined} />;
}

interface EditorProps {
  readonly bench: Workbench;
  readonly from: string;
  readonly start: Start;
  readonly isTrying: boolean;
}

function Editor({ bench, from, start, isTrying }: EditorProps): ReactNode {
  const { game, bearer } = bench;
  const [, navigate] = useLocation();
  const slot = draftSlot(bench, from);
  const form = useKeptDraft(slot, () => draftFrom(start));
  const draft = form.value;
  const invention = useMemo(() => inventionIn(game, draft), [game, draft]);
  const [judging, setJudging] = useState(false);
  const { busy, problem, attempt } = useAttempts();

  const route = editorRoute(bench, from);
  if (isTrying) return <TryOutGame {...{ game, bearer, invention }} back={route} />;

  const face = faceOf(bench, invention);
  const change = (changed: Invention, amends?: boolean): void =>
    form.set(withRule(draft, changed, amends));
  const save = async (): Promise<void> => {
    workshopNews.set({ text: await bench.save(invention, draft.opened) });
    slot.drop();
    navigate(galleryRoute(bench), { replace: true });
  };

  return (
    <Page title={bearer ? `A power for ${bearer.name}` : game.name} back={galleryRoute(bench)} wide>
      {start.isShared && <Offer text="This invention came by link. Save it to keep it." />}
      <div className={styles.columns}>
        <div className={styles.column}>
          <RuleEditor
            {...{ bench, invention }}
            isBlank={from === NEW && !form.restored}
            onChange={change}
          />
          <p role="status" className="unseen">
            {draft.past.length > 0 && face.rule}
          </p>
        </div>
        <div className={styles.column}>
          <Panel title="Its card">
            <InventionFace {...face} />
            <Looks draft={draft} onChange={form.set} />
          </Panel>
          {form.restored && <RestoredDraft onStartAgain={form.startAgain} />}
        </div>
      </div>

      <div className={styles.bar}>
        {problem && <Notice>{problem}</Notice>}
        <Button disabled={draft.past.length === 0} onClick={() => form.set(undone(draft))}>
          <Undo2 /> Undo
        </Button>
        <LinkButton to={`${route}/try`}>
          <Play /> Try it
        </LinkButton>
        <Button aria-haspopup="dialog" onClick={() => setJudging(true)}>
          <Scale /> Is it fair?
        </Button>
        <Button look="primary" disabled={busy} onClick={() => attempt(save())}>
          <Check /> Save
        </Button>
      </div>
      {judging && (
        <FairnessDialog
          {...{ game, invention }}
          onApply={change}
          onClose={() => setJudging(false)}
        />
      )}
    </Page>
  );
}
