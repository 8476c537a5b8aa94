import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { must } from '../../../engine/errors.ts';
import { sceneOf } from './acting.ts';
import type { Carpet } from './carpet-context.ts';
import { gap } from './layout.ts';
import { actorName, hexesOfMove, offerOf } from './offers.ts';
import { isSame, type Piece } from './pieces.ts';
import { comparedHexes } from './sketch.ts';
import { areRivals } from './sides.ts';
import type { Framing } from './use-camera.ts';

/** A reach only just fits a phone. Anything else is given some carpet round it. */
const TIGHT = { margin: 0.5, close: true };
const ROOMY = { margin: 1 };
/** In hexes. Answers further off than this are left to the dock and the map. */
const ANSWERS_APART = 3;

/** The hexes in order of their distance from the nearest of some others. */
function byNearness(
  { layout }: Carpet,
  hexes: readonly string[],
  others: readonly string[],
): string[] {
  const away = (hex: string): number =>
    Math.min(...others.map((other) => gap(layout.at(hex), layout.at(other))));
  return hexes.toSorted((one, other) => away(one) - away(other));
}

/** A team from its front line back, and then its enemies, so that the camera leans their way. */
function teamScene(carpet: Carpet): string[] {
  const { view, handling } = carpet;
  const winner = handling.pieces.find((piece) => view.result?.winners.includes(piece.seat));
  const seat = winner?.seat ?? (view.turnNumber === 0 ? view.seat : null) ?? view.turn;
  const hexesOf = (belongs: (side: number) => boolean): string[] =>
    handling.pieces.filter((piece) => belongs(piece.seat)).map(({ at }) => at);
  const team = hexesOf((side) => side === seat);
  const enemies = hexesOf((side) => areRivals(view, seat, side));
  if (enemies.length === 0) return team;
  return [...byNearness(carpet, team, enemies), ...byNearness(carpet, enemies, team)];
}

/** The hinted answer, or else the one nearest to the middle of the picture, and those round it. */
function answerScene({ layout, camera, handling }: Carpet, hexes: readonly string[]): string[] {
  const { x, y, width, height } = camera.picture;
  const middle = { x: x + width / 2, y: y + height / 2 };
  const away = (hex: string): number =>
    handling.marksFor(`hex ${hex}`)['data-hinted'] ? -1 : gap(layout.at(hex), middle);
  const sorted = hexes.toSorted((one, other) => away(one) - away(other));
  const first = layout.at(must(sorted[0]));
  return sorted.filter((hex) => gap(layout.at(hex), first) <= ANSWERS_APART);
}

/** The hinted move, then the chosen figure, where it may go, and whom it may attack. */
function choiceScene(carpet: Carpet): string[] {
  const { view, handling, hinted } = carpet;
  const { chosen, targets, pieces } = handling;
  if (handling.answers) return answerScene(carpet, [...handling.answers.keys()]);
  const hint = hinted === null ? null : offerOf(view, hinted);
  const actor = pieces.find((piece) => actorName(view, piece) === hint?.actor);
  const goal = hint?.hex ?? view.items.find(({ id }) => id === hint?.item)?.at;
  // Whoever follows a hint is already aiming at its goal, which must then keep still.
  if (actor && goal && isSame(actor, chosen)) return [goal, actor.at];

  const reach = (...verbs: string[]): string[] => {
    const hexes = [...targets].filter(([, { verb }]) => verbs.includes(verb)).map(([hex]) => hex);
    return chosen ? byNearness(carpet, hexes, [chosen.at]) : [];
  };
  const choices = [chosen?.at, ...reach('follow'), ...reach('move'), ...reach('attack', 'give')];
  return [actor?.at, goal, ...choices].filter((hex) => typeof hex === 'string');
}

/** Keeps in view the team whose turn begins, whoever moves or fights, and each choice. */
export function useFollowing(carpet: Carpet): void {
  const { view, layout, camera, handling, happening, hinted, throwing, carrying, asked } = carpet;
  const { pieces, chosen, targets, answers } = handling;
  const show = (hexes: readonly string[], framing: Framing): void =>
    camera.frame(hexes.map(layout.at), framing);

  const showTeam = useEffectEvent(() =>
    show(teamScene(carpet), { ...ROOMY, centred: true, close: view.seat === view.turn }),
  );
  const showEvent = useEffectEvent(() => {
    if (happening) show(sceneOf(view, happening.event).reverse(), ROOMY);
  });
  const showChoice = useEffectEvent(() => {
    // The carpet must not slide under a finger that is dragging a figure.
    if (!carrying && !happening && !throwing) show(choiceScene(carpet), TIGHT);
  });
  const showCompared = useEffectEvent(() => {
    const hexes = comparedHexes(carpet);
    if (hexes.length > 0) show(hexes, { ...ROOMY, centred: true });
  });
  const showFight = useEffectEvent(() => {
    const panel = document.querySelector('[role="dialog"]')?.getBoundingClientRect();
    if (throwing && panel) camera.dodge(hexesOfMove(view, throwing).map(layout.at), panel);
  });

  // At the instant pace no event is acted out, so moves are found by comparing places.
  const before = useRef<readonly Piece[]>(pieces);
  const showMovers = useEffectEvent(() => {
    const earlier = before.current;
    before.current = pieces;
    const movers = pieces.filter((piece) =>
      earlier.some((other) => isSame(piece, other) && piece.at !== other.at),
    );
    show(
      movers.map(({ at }) => at),
      ROOMY,
    );
  });

  const places = pieces.map(({ at }) => at).join();
  const side = view.turnNumber === 0 ? view.seat : view.turn;
  const over = view.result !== null;
  // Before painting, so that what the camera comes to is lit when the keyboard looks for it.
  useLayoutEffect(() => showMovers(), [places]);
  useLayoutEffect(() => showTeam(), [layout, side, view.turnNumber, over]);
  useLayoutEffect(() => showEvent(), [happening]);
  useLayoutEffect(
    () => showChoice(),
    [layout, hinted, chosen?.at, targets.size, answers?.size, asked?.hinted, carrying, throwing],
  );
  useLayoutEffect(() => showCompared(), [layout, carpet.compared]);
  useEffect(() => {
    // The panel that asks for a real die must first have taken its place.
    const frame = requestAnimationFrame(() => showFight());
    return () => cancelAnimationFrame(frame);
  }, [layout, throwing]);
}
