import { useMemo, type ReactNode } from 'react';
import { must } from '../../../engine/errors.ts';
import type { GameTypes } from '../../../engine/game.ts';
import { isInventionText } from '../../../inventions/moves.ts';
import type { Asked, TableProps } from '../../tables/table.ts';
import { Answers } from './Answers.tsx';
import { Badges } from './Badges.tsx';
import { Fanfare } from './Fanfare.tsx';
import styles from './Overlays.module.css';
import { Tray } from './Tray.tsx';
import type { Inventions } from './use-inventions.ts';

type Given = 'view' | 'names' | 'legalMoves' | 'happening' | 'hinted';

interface HostedTableProps extends Omit<TableProps<GameTypes>, Given> {
  readonly inventions: Inventions;
}

/** A game's own table, which hears of no invention's move or event, with inventions drawn over it. */
export function HostedTable({ inventions, ...props }: HostedTableProps): ReactNode {
  const { table, names, scene, view, hinted, ownMoves, answers, offers, isOpen } = inventions;
  const { throwing, compared, onMove, onRefused } = props;
  const ownCompared = useMemo(
    () => compared?.filter((move) => !isInventionText(view, move)),
    [compared, view],
  );
  const ifOwn = (move: string | null | undefined): string | undefined =>
    move && !isInventionText(view, move) ? move : undefined;

  const things = useMemo(() => [...answers.keys()], [answers]);
  const asked: Asked = {
    things,
    hinted: things.find((thing) => answers.get(thing)?.move === hinted) ?? null,
    onChoose: (thing) => onMove(must(answers.get(thing)).move),
  };
  const own = (
    <table.Table
      {...props}
      view={scene.view}
      names={names}
      legalMoves={ownMoves}
      happening={scene.happening}
      hinted={ifOwn(hinted) ?? null}
      throwing={ifOwn(throwing)}
      compared={ownCompared}
      asked={things.length > 0 ? asked : props.asked}
    />
  );
  if (!view.invented) return own;

  // For a yes or a no, a player may want to look the table over first.
  const isCovered = isOpen && !offers.some(({ verb }) => verb === 'accept');
  return (
    <>
      <div ref={inventions.setDrawn} className={styles.drawn} inert={isCovered}>
        {own}
      </div>
      <Badges inventions={inventions} />
      {!isOpen && <Answers inventions={inventions} onMove={onMove} />}
      {scene.deed && <Fanfare inventions={inventions} deed={scene.deed} />}
      {isOpen && <Tray {...{ inventions, isCovered, onMove, onRefused }} />}
    </>
  );
}
