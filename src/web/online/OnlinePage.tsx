import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { allGames } from '../../games/catalogue.ts';
import { Button, LinkButton } from '../parts/Button.tsx';
import fields from '../parts/fields.module.css';
import { Aside, Page, Panel } from '../parts/Page.tsx';
import { routeOfTyped } from './links.ts';
import styles from './online.module.css';

export default function OnlinePage(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const route = routeOfTyped(typed);

  return (
    <Page title="Play by link">
      <Panel title="Start a room">
        <Aside>
          Everybody gets their own screen, so hands stay secret. Nobody needs an account.
        </Aside>
        <div className={styles.pairs}>
          {allGames().map((game) => (
            <LinkButton key={game.id} to={`/invite/${game.id}`}>
              {game.name}
            </LinkButton>
          ))}
        </div>
      </Panel>
      <Panel title="Join a friend’s room">
        <form
          className={fields.inputRow}
          onSubmit={(event) => {
            event.preventDefault();
            if (route !== null) navigate(route);
          }}
        >
          <input
            aria-label="Room code"
            placeholder="Room code or link"
            autoCapitalize="characters"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" look="primary" disabled={route === null}>
            Join
          </Button>
        </form>
      </Panel>
    </Page>
  );
}
