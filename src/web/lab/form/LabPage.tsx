import { History, Sparkles, Users } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../../engine/game.ts';
import { allGames, findGame } from '../../../games/catalogue.ts';
import { questionsOf } from '../../../lab/index.ts';
import { HouseRulesForm } from '../../house-rules/HouseRulesForm.tsx';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { messageOf } from '../../parts/error-message.ts';
import { Offer } from '../../parts/Offer.tsx';
import { Aside, Page, Panel } from '../../parts/Page.tsx';
import { useSignal } from '../../storage/signal.ts';
import { coverOf } from '../../tables/index.ts';
import { useCurrentToys } from '../../toys/setup/use-current-toys.ts';
import { liveRun, runRoute, startRun } from '../runs/lab-run.ts';
import { Arrival } from './Arrival.tsx';
import { Baseline } from './Baseline.tsx';
import { CheckupPanel } from './CheckupPanel.tsx';
import {
  canAsk,
  changeDraft,
  currentDraft,
  formNews,
  switchGame,
  type Draft,
  type DraftProps,
  type ExperimentKind,
  seatingOf,
} from './draft.ts';
import styles from './form.module.css';
import { Goals } from './Goals.tsx';
import { KINDS } from './kinds.ts';
import { Players } from './Players.tsx';
import { useRankings } from './rankings.ts';
import { RunBar } from './RunBar.tsx';
import { SeatChanges } from './SeatChanges.tsx';
import { startCheckup, startDraft } from './start.ts';
import { Subject } from './Subject.tsx';
import { Tiles } from './Tiles.tsx';
import { SweptRule, TunedRules } from './Variations.tsx';

function tileOf(game: Game): { value: string; name: string; picture: ReactNode } {
  const { Art } = coverOf(game);
  const picture = (
    <svg viewBox="0 0 320 150" aria-hidden>
      <Art />
    </svg>
  );
  return { value: game.id, name: game.name, picture };
}

const KIND_TILES = KINDS.map(({ kind, Picture, question, help }) => ({
  value: kind,
  name: question,
  picture: <Picture aria-hidden />,
  help,
}));

/** What each kind asks for, before the rules and after them. */
const PANELS: Record<
  ExperimentKind,
  Partial<Record<'before' | 'after', ComponentType<DraftProps>[]>>
> = {
  compare: { after: [Baseline, SeatChanges] },
  simulate: {},
  sweep: { before: [SweptRule] },
  tune: { before: [Goals, TunedRules] },
  rank: { before: [Subject] },
  habits: {},
  checkup: {},
};

interface LabPageProps {
  readonly gameId?: string;
  /** House rules from a link. */
  readonly rules?: string;
}

export default function LabPage({ gameId, rules }: LabPageProps): ReactNode {
  return gameId === undefined ? <LabForm /> : <Arrival gameId={gameId} link={rules} />;
}

function LabForm(): ReactNode {
  const [, navigate] = useLocation();
  const draft = useSignal(currentDraft);
  const news = useSignal(formNews);
  const live = useSignal(liveRun);
  const [refusal, setRefusal] = useState<{ draft: Draft; message: string }>();
  const { game, kind } = draft;
  const questions = questionsOf(game);
  const rankings = useRankings(game);
  useCurrentToys(game, draft.rules, draft.seats, (seats) => changeDraft({ seats }));

  const run = (start: () => string | Promise<string>): void => {
    Promise.resolve()
      .then(start)
      .then(navigate)
      .catch((error: unknown) => setRefusal({ draft, message: messageOf(error) }));
  };
  const panels = (place: 'before' | 'after'): ReactNode =>
    PANELS[kind][place]?.map((Fields, index) => (
      <Fields key={index} draft={draft} onChange={changeDraft} />
    ));
  const results = (
    <LinkButton to="/runs">
      <History /> Your runs
    </LinkButton>
  );

  return (
    <Page title="The lab" wide actions={results}>
      <p>Bots play hundreds of games, and tell you what a house rule really does.</p>
      {news && <Offer text={news} />}
      {live && !live.kept.ending && (
        <Offer text={`“${live.kept.title}” is still playing. Another run would stop it.`}>
          <LinkButton to={runRoute(live.id)}>See it</LinkButton>
        </Offer>
      )}
      <Tiles
        label="Game"
        look="boxes"
        tiles={allGames().map(tileOf)}
        value={game.id}
        onChange={(id) => switchGame(findGame(id))}
      />

      <div key={game.id} className={styles.columns}>
        <div className={styles.column}>
          <CheckupPanel draft={draft} onRun={() => run(() => startCheckup(draft))} />
          <Panel title="How does it go for people?">
            <LinkButton to="/playtests">
              <Users /> People beside bots
            </LinkButton>
          </Panel>
          {questions.length > 0 && (
            <Panel title="Try a ready question">
              {questions.map(({ id, title, experiment }) => (
                <Button
                  key={id}
                  className={styles.question}
                  onClick={() => run(() => runRoute(startRun(experiment, { title }).id))}
                >
                  <Sparkles /> {title}
                </Button>
              ))}
            </Panel>
          )}
          <Panel title={questions.length > 0 ? 'Or ask your own' : 'Ask a question'}>
            <Tiles
              label="Experiment"
              look="rows"
              tiles={KIND_TILES.filter(({ value }) => canAsk(game, value))}
              value={kind}
              onChange={(chosen) => changeDraft({ kind: chosen })}
            />
          </Panel>
        </div>

        <div className={styles.column}>
          {panels('before')}
          <Panel title={kind === 'sweep' || kind === 'tune' ? 'Start from' : 'The rules to test'}>
            {kind === 'compare' && (
              <Aside>Pick a preset, or open a heading and change a rule.</Aside>
            )}
            <HouseRulesForm
              game={game}
              rules={draft.rules}
              seating={seatingOf(draft)}
              onChange={(rules) => changeDraft({ rules })}
            />
          </Panel>
          {panels('after')}
        </div>
        <Players draft={draft} onChange={changeDraft} />
      </div>

      <RunBar
        draft={draft}
        problem={refusal?.draft === draft ? refusal.message : undefined}
        onRun={() => run(() => startDraft(draft, rankings))}
      />
    </Page>
  );
}
