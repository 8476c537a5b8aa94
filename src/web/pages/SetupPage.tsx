import { BookOpen, FlaskConical, Link2, Play, Plus, Stethoscope, Tally5 } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Game } from '../../engine/game.ts';
import { Names } from '../../engine/names.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { findGame } from '../../games/catalogue.ts';
import { MakeItEven } from '../even/MakeItEven.tsx';
import { HouseRulesForm } from '../house-rules/HouseRulesForm.tsx';
import { LinkedRules } from '../house-rules/LinkedRules.tsx';
import { useLinkedRules } from '../house-rules/naming.ts';
import { handToLab } from '../house-rules/to-the-lab.ts';
import { withBrought } from '../inventions/in-play.ts';
import { openRoom } from '../online/entering.ts';
import { RoomFields } from '../online/RoomFields.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Loading } from '../parts/Loading.tsx';
import { Notice, Page, Panel } from '../parts/Page.tsx';
import { RestoredDraft } from '../parts/RestoredDraft.tsx';
import { Rulebook } from '../house-rules/Rulebook.tsx';
import { useAttempts } from '../parts/use-attempts.ts';
import { usePromise } from '../parts/use-promise.ts';
import { LocalPlayForm } from '../setup/LocalPlayForm.tsx';
import { beginGame, beginScore } from '../setup/new-game.ts';
import { PhoneOffer } from '../setup/PhoneOffer.tsx';
import { namesOf, newDraft, playersOf, seatsOf, type SeatDraft } from '../setup/seat-drafts.ts';
import { SeatForm } from '../setup/SeatForm.tsx';
import styles from '../setup/setup.module.css';
import { loadTable } from '../tables/index.ts';
import type { WebTable } from '../tables/table.ts';
import { useSetupDraft, type Arrival } from './use-setup-draft.ts';

interface SetupPageProps {
  readonly gameId: string;
  /** House rules from a link. */
  readonly rules?: string;
  readonly rival?: Arrival['rival'];
}

export default function SetupPage({ gameId, rules, rival }: SetupPageProps): ReactNode {
  const game = findGame(gameId);
  const { value: table, problem } = usePromise(useCallback(() => loadTable(game), [game]));
  if (!table) return <Loading problem={problem} />;
  return <Setup game={game} table={table} link={rules} rival={rival} />;
}

interface SetupProps {
  readonly game: Game;
  readonly table: WebTable;
  readonly link?: string;
  readonly rival?: Arrival['rival'];
}

function Setup({ game, table, link, rival }: SetupProps): ReactNode {
  const [, navigate] = useLocation();
  const linked = useLinkedRules(game, link);
  const form = useSetupDraft(game, {
    rules: linked.rules,
    rulesAreLinked: link !== undefined,
    rival,
  });
  const [reading, setReading] = useState(false);
  const { problem, busy, attempt } = useAttempts();

  const { rules, seats: drafts, manners: localPlay, roomManners: roomOptions } = form.draft;
  const setRules = (changed: Rules): void => form.change({ rules: changed });
  const setDrafts = (seats: readonly SeatDraft[]): void => form.change({ seats });
  const names = namesOf(drafts);
  const settings = drafts.map((draft) => draft.settings);
  const rulesInPlay = withBrought(game, rules, settings).rules;
  const people = drafts.filter((draft) => draft.playedBy === 'person').length;
  const byLink = drafts.some((draft) => draft.playedBy === 'friend');
  const start = (): void => {
    const route = byLink
      ? openRoom(game, rules, drafts, roomOptions)
      : beginGame(game, { rules, seats: seatsOf(drafts) }, localPlay);
    attempt(route.then(navigate).then(form.finish));
  };
  const keepScore = (): void => {
    const seats = seatsOf(drafts.map((draft) => ({ ...draft, playedBy: 'person' })));
    attempt(beginScore(game, { rules, seats }).then(navigate).then(form.finish));
  };
  const test = async (checkUp: boolean): Promise<void> =>
    navigate(handToLab(game, resolveRules(game, undefined, rules), { seats: drafts, checkUp }));

  return (
    <Page title={`Set up ${game.name}`} wide>
      {link !== undefined && (
        <LinkedRules
          {...{ game, linked }}
          current={rules}
          onRestore={setRules}
          onRead={() => setReading(true)}
        />
      )}
      {form.restored && <RestoredDraft onStartAgain={form.startAgain} />}
      <div className={styles.columns}>
        <Panel title="Players">
          {drafts.map((draft, seat) => (
            <SeatForm
              key={seat}
              {...{ game, table, rules, seat, draft }}
              name={names[seat] ?? ''}
              onChange={(changed) => setDrafts(drafts.with(seat, changed))}
              onRules={setRules}
              onRemove={
                drafts.length > game.seats.min
                  ? () => setDrafts(drafts.toSpliced(seat, 1))
                  : undefined
              }
            />
          ))}
          {drafts.length < game.seats.max && (
            <Button onClick={() => setDrafts([...drafts, newDraft(byLink ? 'friend' : 'normal')])}>
              <Plus /> Add a player
            </Button>
          )}
          <MakeItEven
            company={{ game, rules, players: playersOf(drafts), seats: settings }}
            table={table}
            onChange={(seats) =>
              setDrafts(drafts.map((draft, seat) => ({ ...draft, settings: { ...seats[seat] } })))
            }
          />
          {byLink && (
            <RoomFields
              options={roomOptions}
              onChange={(changed) => form.change({ roomManners: changed })}
            />
          )}
          {!byLink && (
            <LocalPlayForm
              {...{ game, table, people }}
              rules={rulesInPlay}
              options={localPlay}
              onChange={(changes) => form.change({ manners: { ...localPlay, ...changes } })}
            />
          )}
        </Panel>

        <Panel title="House rules">
          <HouseRulesForm
            game={game}
            rules={rules}
            seating={{ names, settings }}
            isInSetup
            onChange={setRules}
          />
          <PhoneOffer {...{ game, table, rules }} onChange={setRules} />
          <Button onClick={() => setReading(true)}>
            <BookOpen /> Read these rules
          </Button>
          <Button onClick={() => attempt(test(false))}>
            <FlaskConical /> Test these rules in the lab
          </Button>
          <Button onClick={() => attempt(test(true))}>
            <Stethoscope /> Give them a check-up
          </Button>
        </Panel>
      </div>

      <div className={styles.start}>
        {problem && <Notice>{problem}</Notice>}
        <div className={styles.ways}>
          <Button look="primary" large disabled={busy} onClick={start}>
            {byLink ? <Link2 /> : <Play />} {byLink ? 'Make a room' : 'Start'}
          </Button>
          {!byLink && (
            <Button disabled={busy} onClick={keepScore}>
              <Tally5 /> Keep score at a real table
            </Button>
          )}
        </div>
      </div>

      {reading && (
        <Dialog title={`How to play ${game.name}`} wide onClose={() => setReading(false)}>
          <Rulebook game={game} rules={rulesInPlay} names={new Names(names)} />
        </Dialog>
      )}
    </Page>
  );
}
