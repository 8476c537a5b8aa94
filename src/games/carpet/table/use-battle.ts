import { useMemo } from 'react';
import { must } from '../../../engine/errors.ts';
import {
  defaultFollows,
  distance,
  figureNamed,
  hexesOf,
  hexName,
  hexNamed,
  type CarpetView,
} from '../rules/index.ts';
import type { Field } from '../rules/field/field.ts';
import { isSolid } from '../rules/field/paths.ts';
import { marks } from '../../../web/tables/marks.ts';
import type { CarpetProps, Handling } from './carpet-context.ts';
import {
  actorName,
  isOwnActor,
  nextControl,
  offerOf,
  offersByActor,
  takeOf,
  targetsOf,
  type Control,
  type Mode,
  type Offer,
} from './offers.ts';
import { fullId, isSame, piecesOf, type FigureRef, type Piece } from './pieces.ts';
import { isTeamMate } from './sides.ts';
import { gripOn, useGrip, type Grip } from './use-grip.ts';
import { explainFigure, explainItem } from './words.ts';

const ONLY_YOUR_OWN = 'Items pass only among your own figures, and not to a team-mate’s.';

export interface Battle extends Handling {
  /** The chosen figure's legal moves. */
  readonly offers: readonly Offer[];
  /** The figures that a portal could teleport. */
  readonly travellers: readonly Piece[];
  readonly mode: Mode;
  readonly alone: boolean;
  readonly toggleMode: (mode: Mode) => void;
  readonly toggleAlone: () => void;
  readonly play: (offer: Offer) => void;
}

/** The simplest thing that a figure might try, so that the rules can say why it cannot. */
function firstStep(view: CarpetView, field: Field, piece: Piece): string {
  if (piece.prone) return `stand ${piece.id}`;
  const taken = piecesOf(view).map(({ at }) => hexNamed(at));
  const away = (hex: number): number => distance(hex, hexNamed(piece.at));
  const free = hexesOf(field).filter((hex) => !taken.includes(hex) && !isSolid(field, hex));
  return `move ${piece.id} ${hexName(must(free.toSorted((a, b) => away(a) - away(b))[0]))}`;
}

/** Narrows the legal moves down by what is touched: a figure, then a hex, an enemy or a button. */
export function useBattle(props: CarpetProps, field: Field): Battle {
  const { view, names, legalMoves, hinted, onMove, onRefused, onExplain } = props;
  const all = useMemo(() => legalMoves.map((move) => offerOf(view, move)), [view, legalMoves]);
  const byActor = useMemo(() => offersByActor(all), [all]);
  const [grip, setGrip] = useGrip(props, all);

  const wanted = all.find(({ move }) => move === hinted);
  const pieces = piecesOf(view);
  const chosen = pieces.find((piece) => isSame(piece, grip)) ?? null;
  const mayAct = (piece: FigureRef): boolean => all.length > 0 && piece.seat === view.turn;
  const offersOf = (piece: FigureRef): Offer[] => byActor.get(actorName(view, piece)) ?? [];
  const gripFor = (piece: FigureRef): Grip =>
    grip && isSame(piece, grip) && grip.mode !== 'send'
      ? { ...grip, acted: false }
      : gripOn(view, piece);

  const actor = chosen && mayAct(chosen) ? chosen.id : null;
  const offers = chosen ? offersOf(chosen) : [];
  const mode = grip?.mode ?? 'walk';
  const targets = targetsOf(offers, mode);
  const travellers = pieces.filter((piece) =>
    offersOf(piece).some(({ verb }) => verb === 'teleport'),
  );

  const escortsFor = ({ verb, move, actor: id }: Offer): string[] => {
    const alone = grip?.alone === true && grip.id === id;
    return verb === 'move' && !alone ? defaultFollows(view, move) : [];
  };
  const play = (offer: Offer): void => {
    const { move, verb, actor: id } = offer;
    const alone = verb === 'drive' && grip?.alone;
    setGrip(
      id === null ? null : { ...gripOn(view, figureNamed(view.turn, id), alone), acted: true },
    );
    onMove([move, ...escortsFor(offer)]);
  };

  /** Has the rules say why a figure can do nothing with a hex, or with whoever stands on it. */
  const refuse = (id: string, held: Mode, hex: string, there?: Piece): void => {
    const passing = held.startsWith('give');
    if (held === 'portal') onRefused(`teleport ${id} ${hex}`);
    else if (there && passing && isTeamMate(view, there.seat)) onExplain(ONLY_YOUR_OWN);
    else if (there && there.seat !== view.turn) onRefused(`attack ${id} ${fullId(there)}`);
    else if (!passing) onRefused(`move ${id} ${hex}`);
    else if (there) onRefused(`${held} ${there.id}`);
  };

  const tapHex = (hex: string): void => {
    const target = targets.get(hex);
    // A tap on the end of a hint's arrow picks up the figure at its start.
    const pointed = wanted?.hex === hex && actor === null ? wanted.actor : null;
    const hasNoUse = actor === null || grip?.acted || mode === 'send' || mode.startsWith('give');
    if (target) play(target);
    else if (pointed) setGrip(gripOn(view, figureNamed(view.turn, pointed)));
    else if (hasNoUse) setGrip(null);
    else refuse(actor, mode, hex);
  };

  const tapFigure = (piece: Piece): void => {
    if (targets.has(piece.at)) return tapHex(piece.at);
    if (mode === 'send') {
      const isStuck = !travellers.some((other) => isSame(other, piece));
      if (isStuck) return refuse(actorName(view, piece), 'portal', piece.at);
      return setGrip({ ...gripOn(view, piece), mode: 'portal' });
    }
    if (isSame(piece, chosen) && !grip?.acted) return setGrip(null);
    if (actor !== null && (!mayAct(piece) || mode.startsWith('give'))) {
      return refuse(actor, mode, piece.at, piece);
    }

    setGrip(gripFor(piece));
    if (!mayAct(piece)) onExplain(explainFigure(view, piece, names));
    else if (offersOf(piece).length === 0) onRefused(firstStep(view, field, piece));
  };

  const tapItem = (id: string): void => {
    const at = view.items.find((item) => item.id === id)?.at;
    const offer = takeOf(all, id, actor) ?? targets.get(at ?? '');
    const heap = view.items.filter((item) => item.at === at);
    if (!offer && view.hasTakenOne && actor !== null) return onRefused(`take ${actor} ${id}`);
    if (!offer) return onExplain(heap.map((item) => explainItem(view, item.id)).join(' '));
    if (offer.verb !== 'take' || heap.length === 1) return play(offer);
    // A finger cannot tell the items of a heap apart, so the dock offers each.
    setGrip(gripFor({ seat: view.turn, id: must(offer.actor) }));
    onExplain(`${heap.length} items lie there. Tap Take on the one that you want.`);
  };

  const drop = (piece: Piece, hex: string): void => {
    const own = offersOf(piece);
    const held = gripFor(piece).mode;
    // Picking a fallen toy up stands it up.
    const offer = targetsOf(own, held).get(hex) ?? own.find(({ verb }) => verb === 'stand');
    const there = pieces.find(({ at }) => at === hex);
    if (offer) play(offer);
    else if (own.length === 0 && piece.prone) onRefused(firstStep(view, field, piece));
    else if (hex !== piece.at) refuse(actorName(view, piece), held, hex, there);
  };

  const inHand = chosen && offers.length > 0 ? actorName(view, chosen) : actor;
  const next = wanted && nextControl(view, all, wanted, { chosen: inHand, mode });
  // The enemy to tap may be out of the picture, and then its button in the dock will do.
  const isNext = (control: Control): boolean =>
    control === next ||
    (wanted?.verb === 'attack' && next === `hex ${wanted.hex}` && control === `button ${hinted}`);
  const lit = litControls(view, all, offers, { chosen: actor, mode });

  return {
    pieces,
    chosen,
    targets,
    offers,
    travellers,
    mode,
    alone: grip?.alone ?? false,
    marksFor: (control) => marks(lit.has(control) || isNext(control), isNext(control)),
    mayDrag: (piece) =>
      !view.result && (piece.seat === view.seat || (mode === 'portal' && isSame(piece, chosen))),
    tapFigure,
    tapHex,
    tapItem,
    lift: (piece) => setGrip(gripFor(piece)),
    drop,
    letGo: () => setGrip(null),
    escortsFor,
    play,
    toggleMode: (other) =>
      setGrip(grip && { ...grip, acted: false, mode: other === mode ? 'walk' : other }),
    toggleAlone: () => setGrip(grip && { ...grip, acted: false, alone: !grip.alone }),
  };
}

/** Whatever leads on towards a move. With a figure in hand, going back to another is not lit. */
function litControls(
  view: CarpetView,
  all: readonly Offer[],
  own: readonly Offer[],
  { chosen, mode }: { readonly chosen: string | null; readonly mode: Mode },
): Set<Control> {
  const lit = new Set<Control>();
  const mayBeChosen = (actor: string, verb: Offer['verb']): boolean =>
    mode === 'send' ? verb === 'teleport' : own.length === 0 && isOwnActor(view, actor);
  for (const { move, verb, actor, item } of all) {
    if (actor === null) lit.add(`button ${move}`);
    else if (mayBeChosen(actor, verb)) lit.add(`figure ${actor}`);
    if (item !== null && takeOf(all, item, chosen)) lit.add(`item ${item}`);
  }
  for (const hex of targetsOf(own, mode).keys()) lit.add(`hex ${hex}`);
  for (const { move, verb, hex, item } of own) {
    if (hex === null || verb === 'attack') lit.add(`button ${move}`);
    if (mode === 'walk' && verb === 'teleport') lit.add('mode portal').add('mode send');
    if (mode === 'walk' && verb === 'give') lit.add(`mode give ${item}`);
  }
  return lit;
}
