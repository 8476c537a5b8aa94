import { Heart, Shield } from 'lucide-react';
import type { ReactNode } from 'react';
import { percent } from '../../../engine/words.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { hasWon } from '../../../web/tables/acting.ts';
import { attackOdds, coverOf, stakesOf, type Rank } from '../rules/index.ts';
import { figureThing } from './answering.ts';
import { useCarpet, type Carpet } from './carpet-context.ts';
import styles from './Figure.module.css';
import { HexButton } from './HexButton.tsx';
import { ItemToken } from './Items.tsx';
import { gap } from './layout.ts';
import { figureControl, hexesOfMove } from './offers.ts';
import { fullId, hexOf, isSame, type FigureRef, type Piece } from './pieces.ts';
import { Portrait } from './Portrait.tsx';
import { sideLook } from './side-look.ts';
import { isTeamMate } from './sides.ts';
import { useFigureDrag } from './use-figure-drag.ts';
import { useWalk } from './use-walk.ts';
import { labelOf, WEAPON_ICONS } from './words.ts';

const RANK_MARKS: Partial<Record<Rank, string>> = { boss: 'crown', general: 'round-star' };

/** The viewer's own side, which comes first for the keyboard, or all the others. */
export function Figures({ side }: { readonly side: 'own' | 'other' }): ReactNode {
  const { view, near, handling } = useCarpet();
  const own = view.seat ?? near;
  const team = handling.pieces.filter(({ seat }) => (seat === own) === (side === 'own'));
  return team.map((piece) => <Figure key={`${piece.seat} ${piece.id}`} piece={piece} />);
}

function Figure({ piece }: { readonly piece: Piece }): ReactNode {
  const carpet = useCarpet();
  const { view, names, layout, handling, aim, throwing } = carpet;
  const { model, ...presses } = useFigureDrag(piece);
  const walk = useWalk(piece);
  const { x, y } = layout.at(piece.at);
  const chosen = isSame(piece, handling.chosen);
  const target = handling.targets.get(piece.at);
  const stakes = target && stakesOf(view, target.move);
  const isAimedAt = target !== undefined || handling.answers?.has(piece.at) === true;
  const control = isAimedAt ? (`hex ${piece.at}` as const) : figureControl(view, piece);
  const marks = handling.marksFor(control);
  const fights = throwing !== undefined && hexesOfMove(view, throwing).includes(piece.at);
  const armed = target?.verb !== 'attack';
  const { act, towards } = actingOf(carpet, piece);
  const place = { ...sideLook(piece.seat), ...variables({ x, y, ...towards }) };

  const glowOf = (): string | undefined => {
    if (marks['data-hinted'] || (target && target === aim)) return 'pointed';
    if (chosen) return 'chosen';
    if (fights) return 'target';
    return marks['data-lit'] && (isAimedAt ? 'target' : 'ready');
  };

  return (
    <>
      {chosen && <i className={styles.home} style={place} />}
      <span
        ref={model}
        className={styles.figure}
        style={{
          ...place,
          zIndex: (act ? 100 : 10) + Math.round(y * 2),
          offsetPath: walk.path ?? undefined,
        }}
        data-model={`${piece.seat} ${piece.id}`}
        data-thing={figureThing(piece)}
        data-rank={piece.rank}
        data-prone={piece.prone || undefined}
        data-armed={armed || undefined}
        data-act={act}
        data-walking={walk.path !== null || undefined}
        data-glow={glowOf()}
        data-fight={fights || undefined}
        aria-hidden
        onAnimationEnd={(event) => event.target === event.currentTarget && walk.arrive()}
      >
        <Model piece={piece} armed={armed} />
      </span>
      <HexButton
        hex={piece.at}
        marks={marks}
        aria-label={[labelOf(view, piece, names), stakes && `${target.verb}: ${stakes}`]
          .filter(Boolean)
          .join('; ')}
        aria-pressed={chosen}
        tabIndex={handling.chosen && !chosen && !target ? -1 : 0}
        data-figure={`${piece.seat} ${piece.id}`}
        data-draggable={handling.mayDrag(piece) || undefined}
        data-drop={target?.hex}
        {...presses}
      >
        {target?.verb === 'attack' && target.actor !== null && (
          <b className={styles.odds}>
            {coverOf(view, target.actor, fullId(piece)) && <Shield />}
            {percent(attackOdds(view, target.actor, fullId(piece)).oneHit?.chance ?? 0)}
          </b>
        )}
      </HexButton>
    </>
  );
}

/** Without `armed` its weapon makes way for the odds. */
function Model({ piece, armed }: { readonly piece: Piece; readonly armed: boolean }): ReactNode {
  const { view } = useCarpet();
  const rankMark = RANK_MARKS[piece.rank];
  return (
    <span className={styles.model}>
      <span className={styles.base} />
      <span className={styles.body}>
        <Portrait piece={piece} />
        {rankMark && <Icon name={rankMark} className={styles.rank} />}
      </span>
      {isTeamMate(view, piece.seat) && <Heart className={styles.friend} />}
      {armed && (
        <Icon
          name={WEAPON_ICONS[piece.weapon]}
          className={styles.weapon}
          viewBox="-0.15 -0.15 1.3 1.3"
        />
      )}
      {piece.wounded && (
        <Icon
          name={piece.prone ? 'knocked-out-stars' : 'sticking-plaster'}
          className={styles.hurt}
        />
      )}
      <span className={styles.items}>
        {piece.items.map((id) => (
          <ItemToken key={id} id={id} />
        ))}
      </span>
    </span>
  );
}

interface Acting {
  readonly act?: string;
  /** One step towards the other figure in a fight. */
  readonly towards?: { readonly dx: number; readonly dy: number };
}

function actingOf({ view, layout, happening }: Carpet, piece: Piece): Acting {
  if (view.result && !happening) {
    return hasWon(view, piece.seat) ? { act: 'cheer' } : {};
  }
  const event = happening?.event;
  if (!event || !('figure' in event)) return {};
  if (event.type !== 'attack') return isSame(piece, event.figure) ? { act: event.type } : {};

  const facing = (foe: FigureRef, act: string): Acting => {
    const from = layout.at(piece.at);
    const to = layout.at(hexOf(view, foe) ?? piece.at);
    const length = gap(from, to) || 1;
    return { act, towards: { dx: (to.x - from.x) / length, dy: (to.y - from.y) / length } };
  };
  if (isSame(piece, event.figure)) return facing(event.target, 'lunge');
  if (isSame(piece, event.target)) return facing(event.figure, event.hits > 0 ? 'flinch' : 'dodge');
  return {};
}
