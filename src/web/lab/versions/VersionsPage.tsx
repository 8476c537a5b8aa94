import { FlaskConical } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Game } from '../../../engine/game.ts';
import { findGame } from '../../../games/catalogue.ts';
import { linkOf } from '../../house-rules/rules-link.ts';
import { savedRulesOf, useSavedRules, type SavedRules } from '../../house-rules/saved.ts';
import { Button } from '../../parts/Button.tsx';
import { Loading } from '../../parts/Loading.tsx';
import { Aside, Notice, Page, Panel } from '../../parts/Page.tsx';
import { Select } from '../../parts/Select.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { UNREADABLE, unreadable } from '../../storage/database.ts';
import { houseRulesShelf } from '../../storage/house-rules.ts';
import { historyShelf } from '../../storage/rule-histories.ts';
import { useShelf } from '../../storage/shelf.ts';
import { usePeoplesSets } from '../../playtests/people.ts';
import { useSignal } from '../../storage/signal.ts';
import { RunProgress } from '../results/RunProgress.tsx';
import { liveRun } from '../runs/lab-run.ts';
import { whatHasChanged } from '../runs/today.ts';
import { columnsOf } from './columns.ts';
import { SideBySide } from './SideBySide.tsx';
import { useVersionFigures } from './use-figures.ts';
import { VersionCard } from './VersionCard.tsx';
import styles from './Versions.module.css';

/** As many as fit across a phone. */
const FIRST_COMPARED = 4;

interface VersionsPageProps {
  readonly id: string;
  /** Present when it was opened from set-up. */
  readonly from?: string;
}

export default function VersionsPage({ id, from }: VersionsPageProps): ReactNode {
  const [sets, histories] = [useShelf(houseRulesShelf), useShelf(historyShelf)];
  const isUnreadable = useSignal(unreadable) !== null;
  if (!sets || !histories) return <Loading problem={isUnreadable ? UNREADABLE : undefined} />;
  const shelved = sets.get(id);
  if (!shelved) return <Loading problem="Those house rules are not saved in this browser." />;

  const game = findGame(shelved.game);
  const set = savedRulesOf(game, id, shelved, histories.get(id));
  return <Versions game={game} set={set} isFromSetup={from !== undefined} />;
}

interface VersionsProps {
  readonly game: Game;
  readonly set: SavedRules;
  readonly isFromSetup: boolean;
}

function Versions({ game, set, isFromSetup }: VersionsProps): ReactNode {
  const { versions, maker } = set;
  const figures = useVersionFigures(game, set);
  const people = usePeoplesSets(game);
  const live = useSignal(liveRun);
  const { problem, attempt } = useAttempts();
  const [picked, setPicked] = useState<readonly string[]>();

  const [firstInUse] = useState(set.inUse.key);
  // Set-up stays as it was left, unless another version has been put in use.
  const setUpRoute = `/new/${game.id}${set.inUse.key === firstInUse ? '' : `/${linkOf(game, set)}`}`;

  const columns = columnsOf(game, set, useSavedRules(game));
  const latest = versions.length > 1 ? versions.slice(-FIRST_COMPARED) : columns.slice(0, 2);
  const keys = picked ?? latest.map(({ key }) => key);
  const compared = columns.filter(({ key }) => keys.includes(key));
  const lacking = compared.filter(figures.lacks);
  const isPlaying = live !== null && !live.kept.ending;
  const toggle = (key: string): void =>
    setPicked(keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]);

  return (
    <Page title={set.name} back={isFromSetup ? setUpRoute : `/lab/${game.id}`} wide>
      <p className={styles.byline}>
        House rules for {game.name}
        {maker && `, by ${maker}`}. Change them and save under the same name for another version.
      </p>
      {isPlaying && <RunProgress live={live} />}
      {problem && <Notice>{problem}</Notice>}
      {live?.kept.problem && <Notice>{live.kept.problem}</Notice>}
      <Panel className={styles.conditions}>
        <strong>Figures are from</strong>
        {figures.choices.length > 1 ? (
          <Select
            label="Figures are from"
            choices={figures.choices}
            value={figures.chosen}
            onChange={figures.choose}
          />
        ) : (
          figures.choices[0]?.label
        )}
        {whatHasChanged(game, figures.conditions) && (
          <Aside>
            The game or its bots may have changed since. Get figures plays them as they are today.
          </Aside>
        )}
      </Panel>
      <div className={styles.columns}>
        {columns.length > 1 && (
          <Panel title="Side by side" className={styles.compared}>
            <fieldset className={styles.picks} aria-label="Versions to compare">
              {columns.map(({ key, number, title }) => (
                <label key={key}>
                  <input
                    type="checkbox"
                    aria-label={number === undefined ? title : `Version ${number}`}
                    checked={keys.includes(key)}
                    onChange={() => toggle(key)}
                  />
                  {number ?? title}
                </label>
              ))}
            </fieldset>
            {lacking.length > 0 && !isPlaying && (
              <Button look="primary" onClick={() => attempt(figures.measure(lacking))}>
                <FlaskConical /> Get figures for {lacking.length} of these
              </Button>
            )}
            {compared.length > 1 ? (
              <SideBySide game={game} versions={compared} figures={figures} />
            ) : (
              <Aside>Tick two or more.</Aside>
            )}
          </Panel>
        )}
        <div className={styles.history}>
          {versions.toReversed().map((version) => (
            <VersionCard
              key={version.key}
              {...{ game, set, version, figures, people, isFromSetup, isPlaying }}
            />
          ))}
        </div>
      </div>
    </Page>
  );
}
