import { useMemo, useState, type ReactNode } from 'react';
import { variables } from '../../../web/parts/css-variables.ts';
import { useSize } from '../../../web/parts/use-size.ts';
import { useEscape } from '../../../web/tables/use-escape.ts';
import { fieldOf } from '../rules/field/field.ts';
import { whyNotTouched } from '../rules/index.ts';
import { answering } from './answering.ts';
import styles from './Battlefield.module.css';
import { Caption } from './Caption.tsx';
import { CarpetContext, type CarpetProps } from './carpet-context.ts';
import { Dock } from './dock/Dock.tsx';
import { Effects } from './Effects.tsx';
import { Figures } from './Figure.tsx';
import { FloorItems } from './Items.tsx';
import { layOut } from './layout.ts';
import { amongFurniture } from './obstacles.ts';
import { Rug, SolidFurniture } from './Rug.tsx';
import { Ruler } from './Ruler.tsx';
import { ComparedHexes, HintArrow, Spots } from './Spots.tsx';
import { useBattle } from './use-battle.ts';
import { useCamera } from './use-camera.ts';
import { useFollowing } from './use-following.ts';
import { useLineUp } from './use-line-up.ts';

export function Battlefield(props: CarpetProps): ReactNode {
  // Round one screen the carpet stays as it lies, as a real one would.
  const [near] = useState(props.near);
  // Nothing is secret, so a replay is what a spectator sees.
  if (props.replay)
    return <RugAndDock {...props} key={props.near} view={{ ...props.view, seat: null }} />;

  const { view, legalMoves, onExplain, onRefused } = props;
  const refuse = (move: string): void => {
    const why = legalMoves.length > 0 && whyNotTouched(view, move);
    if (why) onExplain(why);
    else onRefused(move);
  };
  return <RugAndDock {...props} near={near} onRefused={refuse} />;
}

function RugAndDock(props: CarpetProps): ReactNode {
  const { view, near } = props;
  const [shape, setTable] = useSize();
  const [room, setPane, pane] = useSize();
  // Each view that comes by link has its own copy of the rules, and that must not move the camera.
  const { battlefield, columns, rows, wideScatter } = view.rules;
  const sides = view.seats.length;
  const field = useMemo(
    () => fieldOf({ battlefield, columns, rows, wideScatter }, sides),
    [battlefield, columns, rows, wideScatter, sides],
  );
  const layout = useMemo(() => layOut(field, near, room, shape), [field, near, room, shape]);
  const camera = useCamera(pane, room, layout);

  const lineUp = useLineUp(props, field);
  const battle = useBattle(props, field);
  const playing = amongFurniture(field, view.turnNumber === 0 ? lineUp : battle, props);
  const handling = props.asked ? answering(view, props.asked, playing) : playing;
  const [aimedAt, aimAt] = useState<string | null>(null);
  const aim = handling.targets.get(aimedAt ?? '') ?? null;
  const [carrying, setCarrying] = useState(false);

  const carpet = { ...props, field, layout, camera, handling, aim, aimAt, carrying, setCarrying };
  useFollowing(carpet);
  useEscape(handling.letGo, handling.chosen !== null);

  const { width, height } = layout;
  return (
    <CarpetContext value={carpet}>
      <div ref={setTable} className={styles.battlefield} data-many={sides > 2 || undefined}>
        <div className={styles.view}>
          <div ref={setPane} className={styles.pane}>
            <div
              className={styles.rug}
              style={variables({ hex: `${camera.hex}px`, width, height })}
              data-far={camera.far || undefined}
            >
              {layout.scale > 0 && (
                // Pieces slide from hex to hex, but not when the rug is turned.
                <div key={String(layout.sideways)}>
                  <Rug />
                  <Ruler />
                  <SolidFurniture />
                  <HintArrow />
                  <ComparedHexes />
                  <Figures side="own" />
                  <Spots />
                  <Figures side="other" />
                  <FloorItems />
                  <Effects />
                </div>
              )}
            </div>
          </div>
          <Caption />
        </div>
        <Dock lineUp={lineUp} battle={battle} />
      </div>
    </CarpetContext>
  );
}
