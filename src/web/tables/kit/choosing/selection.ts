// Following a move by touch. Things in different areas may be touched in any order, so that a card
// may come before the rival who is declared first. Those in one area keep the move's own order.
import type { Verb } from '../../../../kit/moves.ts';
import { indexesFrom, keyOf, type Route, type Routes, type Touch } from './routes.ts';

export interface Selection {
  readonly verb?: Verb;
  readonly touches?: readonly Touch[];
}

/** A legal move that agrees with a selection. */
export interface Fit {
  readonly route: Route;
  /** The choices that are still to be made, by their places in the move. */
  readonly left: readonly number[];
}

/** What a touch leads to. */
export type Response =
  { readonly play: string } | { readonly select: Selection } | { readonly refuse: Selection };

export function fitsOf({ all }: Routes, { verb, touches = [] }: Selection): Fit[] {
  return all.flatMap((route) => {
    if (verb && route.verb !== verb) return [];
    const left = [...route.touches.keys()];
    for (const { area, value } of touches) {
      const at = left.findIndex((step) => route.touches[step]?.area === area);
      if (route.touches[left[at] ?? -1]?.value !== value) return [];
      left.splice(at, 1);
    }
    return [{ route, left }];
  });
}

/** The keys of whatever leads on. At first that is a move's first choice, and any card. */
export function litBy(routes: Routes, selection: Selection): Set<string> {
  const hasBegun = Boolean(selection.touches?.length);
  const lit = new Set<string>();
  for (const { route, left } of fitsOf(routes, selection)) {
    const areas = new Set<string>();
    for (const step of left) {
      const touch = route.touches[step] as Touch;
      const isEarly = !hasBegun && step > 0 && route.verb.choices[step]?.kind !== 'card';
      if (!isEarly && !areas.has(touch.area)) lit.add(keyOf(touch));
      areas.add(touch.area);
    }
  }
  return lit;
}

/** For a touch on the table. With `mustConfirm`, a move of this one touch waits for its button. */
export function afterTouch(
  routes: Routes,
  selection: Selection,
  touch: Touch,
  mustConfirm = false,
): Response {
  const { verb, touches = [] } = selection;
  const longer = { verb, touches: [...touches, touch] };
  const [fit, ...others] = fitsOf(routes, longer);

  const earlier = touches.findIndex((made) => isSame(made, touch));
  if (earlier >= 0 && (!fit || touch.copy !== undefined)) {
    return { select: { verb, touches: touches.slice(0, earlier) } };
  }
  if (!fit) return changeOfMind(routes, selection, touch);

  const isWhole = others.length === 0 && fit.left.length === 0;
  const waits =
    touches.length === 0 && (mustConfirm || (!verb && hasOtherUses(routes, fit, touch)));
  return isWhole && !waits ? { play: fit.route.text } : { select: longer };
}

/** For a button of the dock, which names its verb. */
export function afterButton(routes: Routes, selection: Selection): Response {
  const [fit] = fitsOf(routes, selection);
  if (!fit) return { refuse: selection };
  return fit.left.length === 0 ? { play: fit.route.text } : { select: selection };
}

export function isSame(one: Touch, other: Touch): boolean {
  return keyOf(one) === keyOf(other) && one.copy === other.copy;
}

/** Where the card beside it would only be picked up, playing this one would be a surprise. */
function hasOtherUses(routes: Routes, { route }: Fit, touch: Touch): boolean {
  if (route.verb.choices[0]?.kind === 'cell') return false;
  return routes.all.some(
    ({ verb, touches }) => verb !== route.verb && touches.some(({ area }) => area === touch.area),
  );
}

/** The touch takes the place of one like it, or begins another move. It never plays one. */
function changeOfMind(routes: Routes, { verb, touches = [] }: Selection, touch: Touch): Response {
  const kept = touches.filter(({ area }) => area !== touch.area);
  const replaced = { verb, touches: [...kept, touch] };
  if (fitsOf(routes, replaced).length > 0) return { select: replaced };

  const isForVerb = verb !== undefined && indexesFrom(routes, verb, [touch]) !== null;
  if (!isForVerb && litBy(routes, {}).has(keyOf(touch))) return { select: { touches: [touch] } };

  const longer = [...touches, touch];
  const verbs = verb ? [verb] : routes.game.kit.moves;
  const goesOn = verbs.some((each) => indexesFrom(routes, each, longer));
  return { refuse: goesOn ? { verb, touches: longer } : replaced };
}
