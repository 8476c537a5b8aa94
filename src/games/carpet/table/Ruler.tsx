import type { ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import { walkingDistance } from '../rules/field/paths.ts';
import { centreOf, distance, hexNamed, type CarpetRules } from '../rules/index.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { useCarpet, type Carpet } from './carpet-context.ts';
import { bearing, gap, meanOf, type Point } from './layout.ts';
import { figureOf, type FigureRef } from './pieces.ts';
import styles from './Ruler.module.css';
import { cornersOfWalk } from './walks.ts';

interface Cards {
  /** Cards laid end to end, and then cards laid sideways for boots. */
  readonly lengths: number;
  readonly widths: number;
}

interface Measure extends Cards {
  /** Where it starts, any corners round furniture, and where it points last. */
  readonly points: readonly Point[];
}

function cardsFor(rules: CarpetRules, hexes: number, most: number): Cards {
  const lengths = Math.min(most, Math.ceil(hexes / rules.cardLength));
  const beyond = Math.max(0, hexes - lengths * rules.cardLength);
  return { lengths, widths: Math.ceil(beyond / rules.cardWidth) };
}

function measureOf({ view, field, layout, handling, aim, happening }: Carpet): Measure | null {
  const walk = (from: string, to: string, most: number): Measure => ({
    points: cornersOfWalk(field, from, to).map(layout.at),
    ...cardsFor(view.rules, walkingDistance(field, hexNamed(from), hexNamed(to)), most),
  });
  const strideOf = (figure: FigureRef): number =>
    (figureOf(view, figure).own?.move ?? 1) * (view.drive?.lengths ?? 1);

  const event = happening?.event;
  if (event?.type === 'move') {
    // A driven move is the only one that costs nothing.
    return walk(event.from, event.to, event.cost === 0 ? Infinity : strideOf(event.figure));
  }
  const { chosen, targets } = handling;
  if (!chosen) return null;
  if (aim?.hex && aim.verb === 'move') return walk(chosen.at, aim.hex, strideOf(chosen));

  const from = layout.at(chosen.at);
  if (aim?.hex && aim.verb === 'attack' && (chosen.weapon === 'gun' || chosen.own?.range)) {
    const hexes = distance(hexNamed(chosen.at), hexNamed(aim.hex));
    return { points: [from, layout.at(aim.hex)], ...cardsFor(view.rules, hexes, Infinity) };
  }
  if (aim || ![...targets.values()].some(({ verb }) => verb === 'move')) return null;

  const home = layout.project(meanOf(must(field.homes[chosen.seat]).map(centreOf)));
  const ahead = { x: from.x + layout.width / 2 - home.x, y: from.y + layout.height / 2 - home.y };
  return { points: [from, ahead], lengths: strideOf(chosen), widths: 0 };
}

/** The index card that a move or a shot is measured with. It folds at each corner of a walk. */
export function Ruler(): ReactNode {
  const carpet = useCarpet();
  const measure = measureOf(carpet);
  if (!measure) return null;

  const { points, lengths, widths } = measure;
  const { cardLength, cardWidth } = carpet.view.rules;
  const legs = points.slice(1).map((to, index) => ({ from: must(points[index]), to }));
  const spans = legs.map(({ from, to }) => gap(from, to));

  return legs.map(({ from, to }, leg) => (
    <div
      key={leg}
      className={styles.ruler}
      style={variables({
        ...from,
        turn: `${bearing(from, to)}deg`,
        long: cardLength,
        wide: cardWidth,
        before: spans.slice(0, leg).reduce((sum, span) => sum + span, 0),
        span: gap(from, to),
      })}
      data-folded={legs.length > 1 || undefined}
    >
      {Array.from({ length: lengths + widths }, (_, index) => (
        <i key={index} className={styles.card} data-turned={index >= lengths || undefined} />
      ))}
    </div>
  ));
}
