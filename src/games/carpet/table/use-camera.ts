import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { useLayoutEffect, useMemo, useState } from 'react';
import { boxRound, centreFor, clearOf, playingHex, SMALLEST_HEX, type Box } from './framing.ts';
import type { Size } from '../../../web/parts/use-size.ts';
import { FRINGES, type Layout, type Point } from './layout.ts';

/** In pixels: the closest that the camera goes, and how far a press may slip and still be a tap. */
const LARGEST_HEX = 110;
export const SLOP = 8;
const ZOOM_STEP = 1.6;
const DESKTOP = '(pointer: fine) and (min-width: 1000px)';

export interface Framing {
  /** The hexes kept between each point and the edge of the picture. */
  readonly margin: number;
  /** Whether to come back from afar, because something there is to be tapped. */
  readonly close?: boolean;
  /** Whether to put them in the middle, and not move as little as possible. */
  readonly centred?: boolean;
}

/** Points and lengths are the layout's, unless they say otherwise. */
export interface Camera {
  /** Pixels to a hex width, before any zoom. */
  readonly hex: number;
  /** The part of the rug that is in the picture. */
  readonly picture: Box;
  /** Too far away to tap one hex and not its neighbour. */
  readonly far: boolean;
  /** Whether the whole rug can be seen and played on at once. */
  readonly fitsWhole: boolean;
  readonly atFarthest: boolean;
  readonly atClosest: boolean;
  /** Whether all of the hex at a point is in the picture, and large enough to tap. */
  readonly shows: (point: Point) => boolean;
  readonly pointAt: (pointer: { readonly clientX: number; readonly clientY: number }) => Point;
  /** Brings points into the picture. The first matters most. */
  readonly frame: (points: readonly Point[], framing: Framing) => void;
  /** Shows all of some points beside a panel that lies on the screen, from afar if need be. */
  readonly dodge: (points: readonly Point[], panel: DOMRect) => void;
  readonly goTo: (centre: Point) => void;
  readonly zoomIn: () => void;
  readonly zoomOut: () => void;
  readonly showWhole: () => void;
}

/** Dragging a figure must not drag the carpet too, but a pinch may start anywhere. */
function movesCamera(event: MouseEvent | TouchEvent): boolean {
  if (event.type === 'wheel' || ('touches' in event && event.touches.length > 1)) return true;
  if ('button' in event && event.button !== 0) return false;
  return !(event.target as Element).closest('[data-draggable]');
}

/** Pans and zooms the pane's first child, which is the rug. */
export function useCamera(pane: HTMLElement | null, room: Size, layout: Layout): Camera {
  const hex = playingHex(layout, room, matchMedia(DESKTOP).matches);
  const farthest = layout.scale / hex;
  const closest = Math.max(ZOOM_STEP, LARGEST_HEX / hex);
  const farBelow = Math.min(1, SMALLEST_HEX / hex) - 1e-3;
  const [shot, setShot] = useState(zoomIdentity);

  const behaviour = useMemo(() => {
    const [x, y] = layout.sideways ? [FRINGES / 2, 0] : [0, FRINGES / 2];
    return zoom<HTMLElement, unknown>()
      .filter(movesCamera)
      .touchable(true)
      .clickDistance(SLOP)
      .scaleExtent([farthest, closest])
      .translateExtent([
        [-x * hex, -y * hex],
        [(layout.width + x) * hex, (layout.height + y) * hex],
      ]);
  }, [layout, hex, farthest, closest]);

  useLayoutEffect(() => {
    const rug = pane?.firstElementChild;
    if (!pane || !(rug instanceof HTMLElement) || farthest === 0) return undefined;
    const fitted = performance.now();
    behaviour
      .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        // A finger is followed at once, and so is a new size of screen. Any other change glides.
        rug.toggleAttribute('data-gliding', !sourceEvent && performance.now() - fitted > 200);
        rug.style.transform = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
      })
      .on('end', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => setShot(transform));
    const selection = select(pane).call(behaviour).on('dblclick.zoom', null);
    behaviour.scaleBy(selection, 1);
    behaviour.translateTo(selection, rug.offsetWidth / 2, rug.offsetHeight / 2);
    return () => void selection.on('.zoom', null);
  }, [pane, behaviour, farthest]);

  const pictureOf = ({ x, y, k }: ZoomTransform): Box => ({
    x: -x / k / hex,
    y: -y / k / hex,
    width: room.width / k / hex,
    height: room.height / k / hex,
  });
  const lookAt = ({ x, y }: Point, k: number): void => {
    if (!pane) return;
    behaviour.scaleTo(select(pane), k);
    behaviour.translateTo(select(pane), x * hex, y * hex);
  };
  const zoomBy = (factor: number): void => {
    if (pane) behaviour.scaleBy(select(pane), factor);
  };
  const picture = pictureOf(shot);
  const far = shot.k < farBelow;
  const holds = (start: number, length: number, at: number): boolean =>
    Math.abs(at - start - length / 2) <= length / 2 - 0.49;

  return {
    hex,
    picture,
    far,
    fitsWhole: farthest >= farBelow,
    atFarthest: shot.k < farthest + 1e-3,
    atClosest: shot.k > closest - 1e-3,
    shows: ({ x, y }) =>
      !far && holds(picture.x, picture.width, x) && holds(picture.y, picture.height, y),
    pointAt({ clientX, clientY }) {
      // The rug is measured where it is drawn, which lags behind the camera during a glide.
      const box = pane?.firstElementChild?.getBoundingClientRect() ?? new DOMRect();
      const scale = box.width / layout.width;
      return { x: (clientX - box.left) / scale, y: (clientY - box.top) / scale };
    },
    frame(points, { margin, close, centred }) {
      if (!pane || farthest === 0 || points.length === 0) return;
      const now = zoomTransform(pane);
      const k = close && now.k < farBelow ? 1 : now.k;
      const { x, y, width, height } = centred ? boxRound(points, 0) : pictureOf(now);
      const half = (length: number): number => Math.max(0, length / k / hex / 2 - margin);
      const centre = { x: x + width / 2, y: y + height / 2 };
      lookAt(centreFor(points, { x: half(room.width), y: half(room.height) }, centre), k);
    },
    dodge(points, { x, y, width, height }) {
      if (!pane) return;
      const { left, top } = pane.getBoundingClientRect();
      const clear = clearOf(room, { x: x - left, y: y - top, width, height });
      const wanted = boxRound(points, 1);
      const now = zoomTransform(pane);
      const scale = Math.min(now.k * hex, clear.width / wanted.width, clear.height / wanted.height);
      const shift = (axis: keyof Point, length: keyof Size): number => {
        const least = clear[axis] - wanted[axis] * scale;
        const slack = clear[length] - wanted[length] * scale;
        // It keeps still if the points are clear already.
        return now[axis] >= least && now[axis] <= least + slack ? now[axis] : least + slack / 2;
      };
      const moved = zoomIdentity.translate(shift('x', 'width'), shift('y', 'height'));
      if (scale > 0) behaviour.transform(select(pane), moved.scale(scale / hex));
    },
    goTo: (centre) => lookAt(centre, 1),
    zoomIn: () => zoomBy(ZOOM_STEP),
    zoomOut: () => zoomBy(1 / ZOOM_STEP),
    showWhole: () => zoomBy(0),
  };
}
