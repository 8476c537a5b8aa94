import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { must } from '../../../../engine/errors.ts';
import { sentence } from '../../../../engine/names.ts';
import { listed } from '../../../../engine/words.ts';
import { costOf, defaultFollows, type CarpetView } from '../../rules/index.ts';
import { Button, IconButton } from '../../../../web/parts/Button.tsx';
import { Icon } from '../../../../web/parts/Icon.tsx';
import { marks } from '../../../../web/tables/marks.ts';
import { TableButton } from '../../../../web/tables/TableButton.tsx';
import { useCarpet } from '../carpet-context.ts';
import { figuresLeft } from '../sides.ts';
import type { Battle } from '../use-battle.ts';
import { READY, type LineUp } from '../use-line-up.ts';
import { firstTurnLimits } from '../words.ts';
import styles from './Dock.module.css';
import { Duel } from './Duel.tsx';
import { cardTile, figureTiles } from './figure-tiles.tsx';
import { Overview, ZoomButtons } from './Overview.tsx';
import { Points } from './Points.tsx';
import { answerTiles, teamTiles, travellerTiles } from './portrait-tiles.tsx';
import { Tiles } from './Tiles.tsx';
import { useEndTurn, type TurnEnding } from './use-end-turn.ts';

interface DockProps {
  readonly lineUp: LineUp;
  readonly battle: Battle;
}

/** All that is not on the carpet, so that nothing has to lie over it. */
export function Dock({ lineUp, battle }: DockProps): ReactNode {
  const { view } = useCarpet();
  return (
    <div className={styles.dock}>
      {view.turnNumber === 0 ? (
        <LineUpControls lineUp={lineUp} />
      ) : (
        <BattleControls battle={battle} />
      )}
      <Overview className={styles.overview} />
      <ZoomButtons className={styles.zoom} />
      <Duel />
    </div>
  );
}

function LineUpControls({ lineUp }: Pick<DockProps, 'lineUp'>): ReactNode {
  const carpet = useCarpet();
  const { legalMoves, onMove, onRefused } = carpet;
  const { chosen, deploys, rearranged, reset, marksFor } = lineUp;
  const usable = legalMoves.length > 0;
  const tip = (): string => {
    if (deploys.length === 0) return 'The sides are lining up.';
    if (chosen) return 'Tap a dot, or a friend to swap with.';
    return 'Here is a good line-up. Drag your figures to change it, or tap Ready.';
  };

  return (
    <>
      <div className={styles.actions}>
        <Tiles tiles={chosen ? [cardTile(carpet, chosen)] : []} tip={tip()} />
      </div>
      {deploys.length > 0 && (
        <div className={styles.finish}>
          {rearranged && (
            <IconButton label="Back to the first line-up" look="quiet" onClick={reset}>
              <RotateCcw />
            </IconButton>
          )}
          <TableButton
            label="Ready"
            icon="check-mark"
            main
            usable={usable}
            hinted={marksFor(READY)['data-hinted']}
            onClick={() => (usable ? onMove(deploys) : onRefused(must(deploys[0])))}
          />
        </div>
      )}
    </>
  );
}

/** A portal offers thousands of moves, whose cost depends only on the figure. */
function areAllFree(view: CarpetView, moves: readonly string[]): boolean {
  const oneOfEach = new Map(moves.map((move) => [move.split(' ', 2).join(), move]));
  return [...oneOfEach.values()].every((move) => costOf(view, move) === 0);
}

function BattleControls({ battle }: Pick<DockProps, 'battle'>): ReactNode {
  const carpet = useCarpet();
  const { view, legalMoves, hinted } = carpet;
  const ending = useEndTurn(carpet);

  return (
    <>
      <div className={styles.actions}>
        {ending.doubting && !battle.chosen ? (
          <Doubt ending={ending} />
        ) : (
          <Choices battle={battle} />
        )}
      </div>
      <div className={styles.finish}>
        <Points />
        {view.seat !== null && figuresLeft(view, view.seat) > 0 && !view.result && (
          <TableButton
            label="End turn"
            main={areAllFree(view, legalMoves) && !view.drive}
            usable={legalMoves.includes('end')}
            hinted={hinted === 'end'}
            onClick={() => {
              battle.letGo();
              ending.tap();
            }}
          />
        )}
      </div>
    </>
  );
}

function Choices({ battle }: Pick<DockProps, 'battle'>): ReactNode {
  const carpet = useCarpet();
  const { view, legalMoves, onMove } = carpet;
  if (carpet.asked)
    return <Tiles tiles={answerTiles(carpet)} portraits tip="Tap your choice on the carpet." />;
  if (battle.mode === 'send') return <Tiles tiles={travellerTiles(carpet, battle)} portraits />;
  if (battle.chosen) {
    const walks = [...battle.targets.values()].some(({ verb }) => verb === 'move');
    const tip = walks ? 'Tap a dot to move there.' : undefined;
    return <Tiles tiles={figureTiles(carpet, battle, battle.chosen)} tip={tip} />;
  }

  const follows = legalMoves.length > 0 ? defaultFollows(view) : [];
  if (legalMoves.includes(follows[0] ?? '')) {
    const bring = {
      key: 'escorts',
      art: <Icon name="three-friends" />,
      label: 'Bring escorts',
      detail: 'free',
      brief: ['Bring', 'escorts'] as const,
      marks: marks(true),
      onClick: () => onMove(follows),
    };
    return <Tiles tiles={[bring]} tip="Or drag the ones that you want." />;
  }
  if (view.seat !== null && figuresLeft(view, view.seat) === 0 && !view.result) {
    return <Tiles tiles={[]} tip="Your side is out. The others fight on." />;
  }
  const playing = view.seat === view.toMove && view.seat !== null;
  const limits = listed(firstTurnLimits(view));
  const advice = limits
    ? `You go early, so this turn gets ${limits}.`
    : 'Tap a toy to see what it can do, or drag it.';
  const tip = playing ? advice : 'Tap any toy or item to see what it does.';
  return <Tiles tiles={teamTiles(carpet)} portraits tip={tip} />;
}

function Doubt({ ending }: { readonly ending: TurnEnding }): ReactNode {
  const { view, names } = useCarpet();
  return (
    <div className={styles.doubt} data-hand>
      <p role="alert">{sentence(`${names.whose(view.turn)} turn has only just begun.`)}</p>
      <Button {...marks(true)} onClick={ending.confirm}>
        Skip it
      </Button>
      {/* This is the one that lies next to End turn. */}
      <Button look="primary" {...marks(true)} onClick={ending.cancel}>
        Play it
      </Button>
    </div>
  );
}
