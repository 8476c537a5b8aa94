import { useEffect, useRef, useState, type ReactNode } from 'react';
import { count } from '../../../engine/words.ts';
import type { Chart } from '../../../lab/index.ts';
import { Button } from '../../parts/Button.tsx';
import { Aside, Notice, Panel } from '../../parts/Page.tsx';
import { usePromise } from '../../parts/use-promise.ts';
import styles from './Results.module.css';

/** A sweep may have a dozen. */
const FIRST_CHARTS = 3;

const loadDrawing = (): Promise<typeof import('./draw.ts')> => import('./draw.ts');

export function Charts({ charts }: { readonly charts: readonly Chart[] }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  const more = charts.length - FIRST_CHARTS;
  return (
    <div className={styles.charts}>
      {charts.slice(0, showAll ? undefined : FIRST_CHARTS).map((chart) => (
        <ChartPanel key={chart.id} chart={chart} />
      ))}
      {more > 0 && (
        <Button onClick={() => setShowAll(!showAll)}>
          {showAll ? 'Show fewer charts' : `Show ${count(more, 'more chart')}`}
        </Button>
      )}
    </div>
  );
}

/** Drawn at the width that it is shown, so that its words are the same size on any screen. */
function ChartPanel({ chart }: { readonly chart: Chart }): ReactNode {
  const { value: drawing, problem } = usePromise(loadDrawing);
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(() => setWidth(frame.current?.clientWidth ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (drawing && width > 0) frame.current?.replaceChildren(drawing.draw(chart, width));
  }, [drawing, chart, width]);

  return (
    <Panel>
      <h2 className={styles.chartTitle}>{chart.title}</h2>
      <Aside>{chart.caption}</Aside>
      {problem && <Notice>{problem}</Notice>}
      <div role="img" aria-label={`Chart: ${chart.title}. Its figures are under The details.`}>
        <div ref={frame} className={styles.chart} aria-hidden />
      </div>
    </Panel>
  );
}
