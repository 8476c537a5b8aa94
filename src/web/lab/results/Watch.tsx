import { Film } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { listedArms } from '../../../lab/trial.ts';
import { wholeText } from '../../../lab/wording.ts';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { Aside, Panel, Row } from '../../parts/Page.tsx';
import type { Results } from '../../storage/runs/results.ts';
import { runRoute } from '../runs/lab-run.ts';
import { lastGameOf } from '../runs/today.ts';
import styles from './Results.module.css';

/** Opens any game of the run as a replay. */
export function Watch({
  id,
  results,
}: {
  readonly id: string;
  readonly results: Results;
}): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('1');
  const { arms } = results.trial;
  const last = lastGameOf(results);
  const place = (Number(typed) - 1) % listedArms(results.trial);
  const role = results.sets.find(({ arm }) => arm === place)?.role ?? arms[place]?.label;

  return (
    <Panel title="Watch a game">
      {results.notable.map(({ label, number }) => (
        <LinkButton key={label} to={runRoute(id, number)}>
          <Film /> {label}
        </LinkButton>
      ))}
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
    </Panel>
  );
}
