import { ChartColumn, Sparkles } from 'lucide-react';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../../engine/game.ts';
import { must } from '../../../engine/errors.ts';
import { allGames, findGame } from '../../../games/catalogue.ts';
import { questionsOf, type Experiment } from '../../../lab/index.ts';
import { HouseRulesForm } from '../../house-rules/HouseRulesForm.tsx';
import { rulesFromLink } from '../../house-rules/rules-link.ts';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { messageOf } from '../../parts/error-message.ts';
import { Loading } from '../../parts/Loading.tsx';
import { Aside, Page, Panel } from '../../parts/Page.tsx';
import { useSignal } from '../../storage/signal.ts';
import { coverOf } from '../../tables/index.ts';
import { useCurrentToys } from '../../toys/setup/use-current-toys.ts';
import { latestRun, RESULTS_ROUTE, startRun } from '../lab-run.ts';
import { Baseline } from './Baseline.tsx';
import {
  bringRules,
  canAsk,
  changeDraft,
  currentDraft,
  experimentOf,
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
import { RunBar } from './RunBar.tsx';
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
  compare: { after: [Baseline] },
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

/** Takes a link's rules and then leaves its address, so that going back undoes no later change. */
function Arrival({ gameId, link }: { gameId: string; link?: string }): ReactNode {
  const [, navigate] = useLocation();
  const game = findGame(gameId);
  const [{ rules }] = useState(() => rulesFromLink(game, link));
  useEffect(() => {
    if (link === undefined) switchGame(game);
    else bringRules(game, rules);
    navigate('/lab', { replace: true });
  }, [game, link, rules, navigate]);
  return <Loading />;
}

function LabForm(): ReactNode {
  const [, navigate] = useLocation();
  const draft = useSignal(currentDraft);
  const hasRun = useSignal(latestRun) !== null;
  const [refusal, setRefusal] = useState<{ draft: Draft; message: string }>();
  const { game, kind } = draft;
  const questions = questionsOf(game);
  useCurrentToys(game, draft.rules, draft.seats, (seats) => changeDraft({ seats }));

  const run = (title: string, experiment: () => Experiment): void => {
    try {
      startRun(experiment(), title);
      navigate(RESULTS_ROUTE);
    } catch (error) {
      setRefusal({ draft, message: messageOf(error) });
    }
  };
  const { question } = must(KINDS.find((words) => words.kind === kind));
  const panels = (place: 'before' | 'after'): ReactNode =>
    PANELS[kind][place]?.map((Fields, index) => (
      <Fields key={index} draft={draft} onChange={changeDraft} />
    ));
  const results = hasRun && (
    <LinkButton to={RESULTS_ROUTE}>
      <ChartColumn /> Last run
    </LinkButton>
  );

  return (
    <Page title="The lab" wide actions={results}>
      <p>Bots play hundreds of games, and tell you what a house rule really does.</p>
      <Tiles
        label="Game"
        look="boxes"
        tiles={allGames().map(tileOf)}
        value={game.id}
        onChange={(id) => switchGame(findGame(id))}
      />

      <div key={game.id} className={styles.columns}>
        <div className={styles.column}>
          {questions.length > 0 && (
            <Panel title="Try a ready question">
              {questions.map(({ id, title, experiment }) => (
                <Button
                  key={id}
                  className={styles.question}
                  onClick={() => run(title, () => experiment)}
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
        onRun={() => run(question, () => experimentOf(draft))}
      />
    </Page>
  );
}
