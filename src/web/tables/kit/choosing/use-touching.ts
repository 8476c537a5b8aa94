import { useMemo, type ButtonHTMLAttributes } from 'react';
import { draggable } from '../../../parts/drag.ts';
import { useSelection } from '../../choosing.ts';
import { marks } from '../../marks.ts';
import type { TableProps } from '../../table.ts';
import type { Types } from '../game.ts';
import { offersOf, type Offers } from './offers.ts';
import type { Setting } from './places.ts';
import { refusalOf } from './refusal.ts';
import { keyOf, movableIn, routesOf, type Touch } from './routes.ts';
import {
  afterButton,
  afterTouch,
  fitsOf,
  isSame,
  litBy,
  type Response,
  type Selection,
} from './selection.ts';

/** Something on the table that can be touched. */
export interface Thing {
  readonly touch: Touch;
  /** Its name for a screen reader. */
  readonly label: string;
  /** Said when it is tapped and no move has a use for it. */
  readonly about?: string;
  /** It has more to say than its face shows, so a first tap only reads it out. */
  readonly hasSmallPrint?: boolean;
  readonly canBeDragged?: boolean;
}

type Handles = ButtonHTMLAttributes<HTMLButtonElement> & {
  readonly [mark: `data-${string}`]: unknown;
};

export interface Touching {
  /** Something has been picked up, or a verb pressed. */
  readonly hasBegun: boolean;
  /** Null unless the viewer may move. */
  readonly offers: Offers | null;
  /** The hinted move, when the next thing to tap for it is in the dock. */
  readonly hintedInDock: string | null;
  /** The selection must be dropped before the hinted move can be made. */
  readonly straysFromHint: boolean;
  readonly isLit: (touch: Touch) => boolean;
  /** Spread on a thing's button. */
  readonly handles: (thing: Thing) => Handles;
  readonly tap: (thing: Thing) => void;
  readonly press: (leadsTo: Selection) => void;
  readonly cancel: () => void;
}

/** Follows a player's touches to a move. `setting` is from the last view that was not acted out. */
export function useTouching(table: TableProps<Types>, setting: Setting): Touching {
  const { legalMoves, names, hinted, onExplain } = table;
  const routes = useMemo(() => routesOf(setting, legalMoves), [setting, legalMoves]);
  const { selection, select } = useSelection<Selection>(legalMoves);
  const { verb, touches = [] } = selection;
  const canMove = legalMoves.length > 0;
  const hasBegun = verb !== undefined || touches.length > 0;
  const lit = canMove ? litBy(routes, selection) : new Set<string>();

  const movable = useMemo(() => movableIn(routes), [routes]);

  const hint =
    hinted === null
      ? undefined
      : fitsOf(routes, selection).find(({ route }) => route.text === hinted);
  const hintedSteps = hint?.left.slice(0, 1) ?? [];
  const hintedKeys = hintedSteps.map((step) => keyOf(hint?.route.touches[step] as Touch));
  const isHintOnTable = hintedSteps.some(
    (step) => hint && !routes.places.get(hint.route.verb)?.[step]?.inDock,
  );

  const respond = (response: Response, about?: string): void => {
    if ('play' in response) return table.onMove(response.play);
    if ('select' in response) return select(response.select);
    const said = refusalOf(routes, response.refuse, names) ?? about;
    if (said) onExplain(said);
  };

  const tap = ({ touch, about, hasSmallPrint }: Thing): void => {
    if (!canMove) return about ? onExplain(about) : table.onRefused('');
    const response = afterTouch(routes, selection, touch, hasSmallPrint);
    const isPickedUp = 'select' in response && response.select.touches?.includes(touch);
    if (hasSmallPrint && about && isPickedUp) onExplain(about);
    const refusal =
      hasSmallPrint && 'refuse' in response && refusalOf(routes, response.refuse, names);
    if (refusal) onExplain(`${refusal} ${about}`);
    else respond(response, about);
  };

  const dragging = (touch: Touch): object => {
    const lifted = { verb, touches: [touch] };
    if (!movable.has(keyOf(touch))) return {};
    return draggable({
      onLift: () => select(lifted),
      onDrop: (place) =>
        place !== null && respond(afterTouch(routes, lifted, JSON.parse(place) as Touch)),
    });
  };

  const handles = (thing: Thing): Handles => {
    const { touch, label, canBeDragged } = thing;
    const isPressed = touches.some((made) => isSame(made, touch));
    const isLit = lit.has(keyOf(touch)) && !(isPressed && touch.copy !== undefined);
    const isTarget = isLit && hasBegun;
    return {
      type: 'button',
      'aria-label': label,
      'aria-pressed': isPressed || undefined,
      ...marks(isLit, hintedKeys.includes(keyOf(touch)) && isLit),
      'data-thing': keyOf(touch),
      'data-drop': isTarget ? JSON.stringify(touch) : undefined,
      ...(canBeDragged && (isPressed || (isLit && touches.length === 0)) && dragging(touch)),
      onClick: () => tap(thing),
    };
  };

  return {
    hasBegun,
    offers: canMove ? offersOf(routes, selection, names) : null,
    hintedInDock: hint && !isHintOnTable ? hinted : null,
    straysFromHint: hinted !== null && !hint,
    isLit: (touch) => lit.has(keyOf(touch)),
    handles,
    tap,
    press: (leadsTo) => respond(afterButton(routes, leadsTo)),
    cancel: () => select({}),
  };
}
