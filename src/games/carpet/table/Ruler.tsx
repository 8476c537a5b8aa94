import type { ReactNode } from 'react';
import { distance, hexNamed, type CarpetRules } from '../rules/index.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { useCarpet, type Carpet } from './carpet-context.ts';
import { bearing, type Point } from './layout.ts';
import styles from './Ruler.module.css';

interface Measure {
  readonly from: Point;
  readonly to: Point;
  /** Cards laid end to end, and then cards laid sideways for boots. */
  readonly lengths: number;
  readonly widths: number;
}

function cardsFor(
  rules: CarpetRules,
  from: string,
  to: string,
  most: number,
): Pick<Measure, 'lengths' | 'widths'> {
  const hexes = distance(hexNamed(from), hexNamed(to));
  const lengths = Math.min(most, Math.ceil(hexes / rules.cardLength));
  const beyond = Math.max(0, hexes - lengths * rules.cardLength);
  return { lengths, widths: Math.ceil(beyond / rules.cardWidth) };
}

function measureOf({ view, layout, handling, aim, happening }: Carpet): Measure | null {
  const { rules } = view;
  const between = (from: string, to: string, most: number): Measure => ({
    from: layout.at(from),
    to: layout.at(to),
    ...cardsFor(rules, from, to, most),
  });

  const event = happening?.event;
  if (event?.type === 'move') {
    // A driven move is the only one that costs nothing.
    return between(event.from, event.to, event.cost === 0 ? Infinity : 1);
  }
  const { chosen, targets } = handling;
  if (!chosen) return null;
  if (aim?.hex && aim.verb === 'move') return between(chosen.at, aim.hex, view.drive?.lengths ?? 1);
  if (aim?.hex && aim.verb === 'attack' && chosen.weapon === 'gun') {
    return between(chosen.at, aim.hex, Infinity);
  }
  if (aim || ![...targets.values()].some(({ verb }) => verb === 'move')) return null;

  const farEnd = layout.project({ x: 0, y: chosen.seat === 0 ? rules.rows : -1 });
  const from = layout.at(chosen.at);
  const to = layout.sideways ? { ...from, x: farEnd.x } : { ...from, y: farEnd.y };
  return { from, to, lengths: view.drive?.lengths ?? 1, widths: 0 };
}

/** The index card that a move or a gunshot is measured with. */
export function Ruler(): ReactNode {
  const carpet = useCarpet();
  const measure = measureOf(carpet);
  if (!measure) return null;

  const { from, to, lengths, widths } = measure;
  const { cardLength, cardWidth } = carpet.view.rules;
  return (
    <div
      className={styles.ruler}
      style={variables({
        ...from,
        turn: `${bearing(from, to)}deg`,
        long: cardLength,
        wide: cardWidth,
      })}
    >
      {Array.from({ length: lengths + widths }, (_, index) => (
        <i key={index} className={styles.card} data-turned={index >= lengths || undefined} />
      ))}
    </div>
  );
}
