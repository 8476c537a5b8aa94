import type { ReactNode } from 'react';
import { InventionIcon } from '../../inventions/InventionIcon.tsx';
import { variables } from '../../parts/css-variables.ts';
import { nameOnTable } from './offers.ts';
import styles from './Overlays.module.css';
import type { Badge } from './standing.ts';
import { placed, selectorOf, useBoxes, type Box } from './use-boxes.ts';
import type { Inventions } from './use-inventions.ts';

const MOST_ON_ONE = 3;
/** A badge's width in pixels, and as a share of its piece's. */
const SIZE = { least: 15, most: 30, share: 0.27 };
/** In pixels: the narrowest piece that has room for a badge, and for one that all its fellows have. */
const ROOM = { any: 24, common: 66 };

type Sign = Omit<Badge, 'on'>;

/** Inventions' tokens on the pieces that hold them or bear their marks. The tray says it in words. */
export function Badges({ inventions }: { readonly inventions: Inventions }): ReactNode {
  const signs = signsBySelector(inventions);
  const boxes = useBoxes(inventions.drawn, [...signs.keys()]);

  return (
    <div className={styles.badges} aria-hidden>
      {[...signs].flatMap(([selector, onIt]) =>
        boxes[selector]?.map(
          (box, copy) => box.isInSight && <Tokens key={selector + copy} box={box} signs={onIt} />,
        ),
      )}
    </div>
  );
}

function signsBySelector({ standings, table, view }: Inventions): Map<string, Sign[]> {
  const signs = new Map<string, Sign[]>();
  // One token for each invention. Marks come later, and so win.
  const add = (selector: string, sign: Sign): void => {
    const others = signs.get(selector)?.filter(({ invention }) => invention !== sign.invention);
    signs.set(selector, [...(others ?? []), sign]);
  };

  for (const { invention, badges } of standings) {
    for (const badge of badges) {
      const name = nameOnTable(table, view, badge.on);
      if (name !== null) add(selectorOf('thing', name), badge);
    }
    // A toy's own power shows in a hand too. Only a card that is drawn face up has `data-card`.
    for (const { toy, seat } of invention.heldBy ?? []) {
      if (toy !== undefined && seat === undefined) {
        add(selectorOf('card', toy), { invention, look: 'held' });
      }
    }
  }
  return signs;
}

function Tokens({ box, signs }: { readonly box: Box; readonly signs: readonly Sign[] }): ReactNode {
  const shown = signs.filter(({ look }) => box.width >= ROOM[look === 'common' ? look : 'any']);
  const fitting = Math.min(box.width, box.height) * SIZE.share;
  const size = Math.round(Math.min(SIZE.most, Math.max(SIZE.least, fitting)));
  return (
    <div className={styles.tokens} style={{ ...placed(box), ...variables({ size: `${size}px` }) }}>
      {shown.slice(-MOST_ON_ONE).map(({ invention, look }) => (
        <span key={invention.id} data-badge={invention.id} data-look={look}>
          <InventionIcon invention={invention} isSpent={look === 'spent'} />
        </span>
      ))}
    </div>
  );
}
