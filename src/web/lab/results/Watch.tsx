import { Film } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { listedArms } from '../../../lab/trial.ts';
import { wholeText } from '../../../lab/wording.ts';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Aside, Panel, Row } from '../../parts/Page.tsx';
import type { Results } from '../../storage/runs/results.ts';
import type { KeptRun } from '../../storage/runs/shelf.ts';
import { canWatch } from '../runs/kept-games.ts';
import { runRoute } from '../runs/lab-run.ts';
import { lastGameOf, whyNoReplays } from '../runs/today.ts';
import styles from './Results.module.css';

interface WatchProps {
  readonly id: string;
  readonly run: KeptRun;
  readonly results: Results;
}

/** Opens games of the run as replays. */
export function Watch({ id, run, results }: WatchProps): ReactNode {
  const isAsPlayed = whyNoReplays(run) === undefined;
  const notable = results.notable.filter(({ number }) => canWatch(run, number));
  if (!isAsPlayed && notable.length === 0) return null;
  return (
    <Panel title="Watch a game">
      {notable.map(({ label, number }) => (
        <LinkButton key={label} to={runRoute(id, number)}>
          <Film /> {label}
        </LinkButton>
      ))}
      {isAsPlayed && <AnyGame id={id} results={results} />}
    </Panel>
  );
}

function AnyGame({ id, results }: Omit<WatchProps, 'run'>): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('1');
  const { arms } = results.trial;
  const last = lastGameOf(results);
  const place = (Number(typed) - 1) % listedArms(results.trial);
  const role = results.sets.find(({ arm }) => arm === place)?.role ?? arms[place]?.label;

  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          navigate(runRoute(id, Number(typed)));
        }}
      >
        <Row>
          <label className={styles.number}>
            Game number
            <input
              type="number"
              inputMode="numeric"
              required
              min={1}
              max={last}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <Button type="submit">Watch</Button>
        </Row>
      </form>
      <Aside>
        Any from 1 to {wholeText(last)}. {arms.length > 1 && role && `This one is from “${role}”.`}
      </Aside>
    </>
  );
}
