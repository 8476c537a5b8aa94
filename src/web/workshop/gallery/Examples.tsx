import { Gift, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invention } from '../../../engine/invention.ts';
import { shippedOf, treeOf } from '../../../inventions/read.ts';
import { InventionFace, InventionGrid } from '../../inventions/InventionCard.tsx';
import { Button, LinkButton } from '../../parts/Button.tsx';
import { workshopNews } from '../news.ts';
import { copyRoute } from '../starts.ts';
import { builtInFor, faceOf, wordsOfGame } from '../workbench.ts';
import styles from './Gallery.module.css';
import type { SectionProps } from './Kept.tsx';

/** Inventions to start from. A toy or a hero is shown only those that can be its power. */
export function Examples({ bench, attempt }: SectionProps): ReactNode {
  const { game, bearer, shelved } = bench;
  const vocabulary = wordsOfGame(game);
  const suits = (invention: Invention): boolean =>
    !bearer || treeOf(vocabulary, invention).holder.word.isPower === true;
  const sections = [
    { heading: 'From your workshop', all: bearer ? shelved.map(({ invention }) => invention) : [] },
    { heading: 'Ideas to start from', all: shippedOf(vocabulary) },
    { heading: `Already in ${game.name}`, all: builtInFor(game) },
  ];
  const give = async (invention: Invention): Promise<void> =>
    workshopNews.set({ text: await bench.save(invention) });

  return sections.map(
    ({ heading, all }) =>
      all.some(suits) && (
        <section key={heading} aria-label={heading} className={styles.section}>
          <h2>{heading}</h2>
          <InventionGrid>
            {all.filter(suits).map((invention) => (
              <InventionFace key={invention.id} {...faceOf({ game }, invention)}>
                {bearer && (
                  <Button
                    aria-label={`Give it: ${invention.name}`}
                    onClick={() => attempt(give(invention))}
                  >
                    <Gift /> Give it
                  </Button>
                )}
                <LinkButton
                  to={copyRoute(bench, invention)}
                  aria-label={`Make my own ${invention.name}`}
                >
                  <Wrench /> Make my own
                </LinkButton>
              </InventionFace>
            ))}
          </InventionGrid>
        </section>
      ),
  );
}
