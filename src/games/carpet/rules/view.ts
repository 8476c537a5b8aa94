import type { Toy, Weapon } from '../../../collection/toy.ts';
import { has, membersOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { BaseView, Seat } from '../../../engine/game.ts';
import { fieldOf, type Field } from './field/field.ts';
import { fieldView, type FieldView } from './field/field-view.ts';
import { hexName, NOWHERE, type Hex } from './hex.ts';
import { itemIds, type OwnNumbers } from './kit.ts';
import type { CarpetRules, Rank } from './options.ts';
import { friendAt, isPlainField, nextToDeploy, type CarpetState, type Figure } from './state.ts';

export interface FigureView {
  /** As in moves: `boss`, `general1`. */
  readonly id: string;
  readonly rank: Rank;
  /** Null in a game begun from a position, unless the seat chose one. */
  readonly toy: Toy | null;
  readonly weapon: Weapon;
  /** Null before it is deployed and after it is removed. */
  readonly at: string | null;
  readonly prone: boolean;
  readonly wounded: boolean;
  /** Ids, in alphabetical order. */
  readonly items: readonly string[];
  /** Made this turn. */
  readonly attacks: number;
  /** The friends that it may follow now. */
  readonly mayFollow: readonly string[];
  /** Where it stood, if it moved or followed in the move that escorts may still join. */
  readonly cameFrom: string | null;
  /** Only for a figure with numbers of its own. */
  readonly own?: OwnNumbers;
}

export interface ItemView {
  /** As in moves: `armour`, `armour2`. */
  readonly id: string;
  /** `armour`, or an invented item's id. */
  readonly kind: string;
  /** Its hex while it lies on the floor. */
  readonly at: string | null;
  /** It lies prone until the next turn, or for good if it works only once. */
  readonly used: boolean;
  /** How often it has been given this turn. */
  readonly passes: number;
}

export interface TeamView {
  /** Its action points for a turn, before clocks. */
  readonly allowance: number;
  /** Only for a side that is in a team. */
  readonly team?: number;
  /** Only for a side with a head start, which `allowance` and its figures' `own` include. */
  readonly stars?: number;
  /** The whole team, in the order of deployment. */
  readonly figures: readonly FigureView[];
}

/** Nothing in this game is secret, so views differ only in `seat`. */
export interface CarpetView extends BaseView<'carpet', CarpetRules> {
  /** The points left to the seat whose turn it is. */
  readonly actions: number;
  /** During set-up, the figure to be deployed next. */
  readonly deploying: string | null;
  /** A rolled drive, whose move must come next. */
  readonly drive: { readonly figure: string; readonly lengths: number } | null;
  /** One for each entry of the `items` option and each invented item, wherever it is. */
  readonly items: readonly ItemView[];
  readonly seats: readonly TeamView[];
  /** Only once the mover has picked up the one item that `oneItemFirst` allows. */
  readonly hasTakenOne?: true;
  /** Only on a battlefield, or with more than two sides. */
  readonly field?: FieldView;
}

export function fieldIn({ rules, seats }: CarpetView): Field {
  return fieldOf(rules, seats.length);
}

export function toMove(state: CarpetState): Seat | null {
  return state.result ? null : state.turn;
}

export function view(state: CarpetState, seat: Seat | null): CarpetView {
  const { rules, drive } = state;
  return {
    game: 'carpet',
    rules,
    seat,
    toMove: toMove(state),
    turn: state.turn,
    turnNumber: state.turnNumber,
    result: state.result,
    actions: state.actions,
    deploying: state.turnNumber === 0 ? must(nextToDeploy(state, state.turn)).role.id : null,
    drive: drive && { figure: friendAt(state, drive.figure).role.id, lengths: drive.lengths },
    items: state.kit.itemIds.map((id, item) => ({
      id,
      kind: must(state.kit.kinds[item]),
      at: nameOrNull(must(state.floor[item])),
      used: has(state.used, item),
      passes: must(state.passes[item]),
    })),
    seats: state.teams.map(({ allowance, stars, allegiance, figures }) => ({
      allowance,
      figures: figures.map((figure) => figureView(state, figure)),
      ...(allegiance >= 0 && { team: allegiance }),
      ...(stars > 0 && { stars }),
    })),
    ...(state.hasTakenOne && { hasTakenOne: true }),
    ...(!isPlainField(state) && { field: fieldView(state.field) }),
  };
}

function figureView(state: CarpetState, figure: Figure): FigureView {
  return {
    id: figure.role.id,
    rank: figure.role.rank,
    toy: figure.toy,
    weapon: figure.weapon,
    at: nameOrNull(figure.at),
    prone: figure.prone,
    wounded: figure.wounded,
    items: itemIds(state.kit, figure.items),
    attacks: figure.attacks,
    mayFollow: membersOf(figure.leaders).map((leader) => friendAt(state, leader).role.id),
    cameFrom: nameOrNull(figure.cameFrom),
    ...(figure.role.own && { own: figure.role.own }),
  };
}

function nameOrNull(hex: Hex): string | null {
  return hex === NOWHERE ? null : hexName(hex);
}
