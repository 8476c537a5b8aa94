import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { studyOf } from '../../../lab/index.ts';
import { Chips } from '../../parts/fields.tsx';
import { Aside, Panel } from '../../parts/Page.tsx';
import type { DraftProps } from './draft.ts';
import styles from './form.module.css';
import { useRankings } from './rankings.ts';

export function Subject({ draft: { game, subject }, onChange }: DraftProps): ReactNode {
  const rankings = useRankings(game);
  const hasOwn = rankings.length > studyOf(game).subjects.length;
  const isOfHeroes = game.brings === 'hero';
  return (
    <Panel title="What to rank" className={styles.named}>
      <Chips
        label="What to rank"
        choices={rankings.map(({ id, label }) => ({ value: id, label }))}
        value={subject}
        onChange={(chosen) => onChange({ subject: chosen })}
      />
      <Aside>{rankings.find(({ id }) => id === subject)?.help}</Aside>
      {game.brings && !hasOwn && (
        <Aside>
          To rank your own, put {isOfHeroes ? 'heroes' : 'toys that can play this game'} in{' '}
          <Link to={isOfHeroes ? '/toys/heroes' : '/toys'}>the toy box</Link>.
        </Aside>
      )}
    </Panel>
  );
}
