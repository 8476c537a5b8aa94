import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { inventionsIn } from '../../engine/invention.ts';
import type { Names } from '../../engine/names.ts';
import type { Rules } from '../../engine/options.ts';
import { hasDepartures, hasRulings, type Entry } from '../../engine/rulebook.ts';
import { INVENTIONS_CHAPTER } from '../../inventions/inventive-game.ts';
import { InventionCard, InventionGrid } from '../inventions/InventionCard.tsx';
import { Aside, Notice } from '../parts/Page.tsx';
import { useMakersCredit } from './naming.ts';
import { Illustrations } from './Illustrations.tsx';
import { PictureCaveat } from './PictureCaveat.tsx';
import { usePictures } from './pictures.ts';
import { PictureStrip } from './PictureStrip.tsx';
import styles from './Rulebook.module.css';

interface RulebookProps {
  readonly game: Game;
  readonly rules: Rules;
  readonly names?: Names;
}

/** Any inventions come first, as cards: they are what a player who knows the game has to read. */
export function Rulebook({ game, rules, names }: RulebookProps): ReactNode {
  const inventions = inventionsIn(rules);
  const credit = useMakersCredit(game, rules);
  const { value: draw, problem } = usePictures(game);
  const pictures = draw?.(rules) ?? [];
  const chapters = game
    .rulebook(rules)
    .filter(({ title }) => inventions.length === 0 || title !== INVENTIONS_CHAPTER);
  return (
    <article className={styles.book}>
      <Aside>
        {game.credit} {credit && <strong>{credit} </strong>}
        {hasRulings(chapters) && (
          <>
            Rules marked <OursBadge /> are ours, where the author is silent or the text is lost.
          </>
        )}{' '}
        {hasDepartures(chapters) && (
          <>
            Those marked <DepartureBadge /> are not what the author wrote.
          </>
        )}
      </Aside>
      {problem && <Notice>The pictures could not be loaded. {problem}</Notice>}
      <Illustrations game={game} rules={rules} seats={names?.seats.length} />
      {inventions.length > 0 && (
        <section>
          <h2>{INVENTIONS_CHAPTER}</h2>
          <InventionGrid>
            {inventions.map((invention) => (
              <InventionCard key={invention.id} {...{ game, invention, names }} />
            ))}
          </InventionGrid>
          <p>
            Where they differ from the rules below, they win.
            {inventions.length > 1 && ' When several act at once, they go in this order.'}
          </p>
        </section>
      )}
      {chapters.map(({ title, entries }) => (
        <section key={title}>
          <h2>{title}</h2>
          {pictures
            .filter(({ chapter }) => chapter === title)
            .map((picture) => (
              <PictureStrip key={picture.title} picture={picture} />
            ))}
          {pictures.some(({ chapter }) => chapter === title) && <PictureCaveat rules={rules} />}
          {entries.map((entry, index) => (
            <RulebookEntry key={index} entry={entry} />
          ))}
        </section>
      ))}
    </article>
  );
}

export function OursBadge(): ReactNode {
  return <span className={styles.ours}>our ruling</span>;
}

function DepartureBadge(): ReactNode {
  return <span className={styles.ours}>our change</span>;
}

function RulebookEntry({ entry }: { readonly entry: Entry }): ReactNode {
  if (entry.kind === 'text') {
    return (
      <p>
        {entry.text} {entry.ours && (entry.departs ? <DepartureBadge /> : <OursBadge />)}
      </p>
    );
  }
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div className={styles.scroller} tabIndex={0}>
      <RulebookTable {...entry} />
    </div>
  );
}

export function RulebookTable({ head, rows }: Extract<Entry, { kind: 'table' }>): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {head.map((heading, column) => (
            <th key={column}>{heading || <span className="unseen">Name</span>}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
