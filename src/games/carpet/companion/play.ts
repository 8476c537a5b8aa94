import { has, only } from '../../../engine/bits.ts';
import { count } from '../../../engine/words.ts';
import type { Offer } from '../../../web/companion/model/companion.ts';
import { runRules, usesOf } from '../../../web/companion/model/inventions.ts';
import { grantsOf } from '../rules/effects.ts';
import { hexName } from '../rules/hex.ts';
import { landHits } from '../rules/hits.ts';
import { itemId } from '../rules/kit.ts';
import { passageFor } from '../rules/portals.ts';
import { fareOf, vehicleOf } from '../rules/reach.ts';
import { enemiesOf, seatAfter } from '../rules/sides.ts';
import {
  carrierOf,
  everyFigure,
  figuresOf,
  holderOf,
  inPlay,
  isStanding,
  pieceId,
} from '../rules/state.ts';
import type { Figure } from '../rules/state.ts';
import { askRoll, mayGoOn, rollsOf } from './attacks.ts';
import { choiceOf, itemChoice, type Battle } from './battle.ts';

const MOST_POINTS_OFFERED = 10;

function offers(figures: readonly Figure[], act: (figure: Figure) => void): Offer[] {
  return figures.filter(inPlay).map((figure) => ({ ...choiceOf(figure), run: () => act(figure) }));
}

export function play(battle: Battle): void {
  const { state } = battle;
  const { turn, pair } = state;
  state.pair = undefined;
  const endTurn = (): void => {
    battle.play('end');
    runRules(battle);
  };
  const takeOver = (figure: Figure): void => {
    endTurn();
    if (!state.result && state.turn === figure.seat && inPlay(figure)) actWith(battle, figure);
  };
  // Nothing is kept until that toy does something, so a stray tap on it can be cancelled.
  const next = figuresOf(state, seatAfter(state, turn));
  const points = pointsLeft(battle);

  battle.offer(
    state.actions > 0 ? 'Tap a toy, then the one that it attacks.' : 'No points are left.',
    [
      ...offers(figuresOf(state, turn), (figure) => actWith(battle, figure)),
      ...offers(next, takeOver),
      ...points,
      { id: 'end', label: 'End turn', row: points[0]?.row, run: endTurn },
      ...itemUses(battle),
      ...usesOf(battle, turn),
      !state.invented.compiled.isPlain && hitOffer(battle),
      ...(pair && mayGoOn(state, pair) ? rollsOf(battle, pair) : []),
    ],
  );
  runRules(battle);
  // People may spend what the phone thinks they have not got.
  state.actions = Math.max(0, state.actions);
}

/** One tap pays for any number of moves. */
function pointsLeft({ state }: Battle): Offer[] {
  const length = Math.min(state.actions, MOST_POINTS_OFFERED);
  return Array.from({ length }, (_, spent) => state.actions - spent - 1).map((left) => ({
    id: `points ${left}`,
    label: `${left}`,
    note: 'left',
    row: 'Points left after moving',
    run: () => void (state.actions = left),
  }));
}

/** Boots, which only people can tell were needed, and a portal that may send a rival. */
function itemUses(battle: Battle): (Offer | false)[] {
  const { state } = battle;
  const boots = figuresOf(state, state.turn)
    .flatMap((figure) => grantsOf(state, figure, state.effects.longMove))
    .map(({ item }) => ({
      ...itemChoice(state, item),
      run: () => void (state.used |= only(item)),
    }));
  const others = everyFigure(state).filter(
    (figure) => figure.seat !== state.turn && inPlay(figure) && passageFor(state, figure),
  );
  const send = (figure: Figure): void => teleport(battle, figure);
  return [
    ...boots,
    others.length > 0 && {
      id: 'send',
      label: 'Teleport a rival',
      run: () => battle.offer('Tap the toy that is sent away.', offers(others, send)),
    },
  ];
}

/** For the hits that a reminder hands out, so that wards and potions still count. */
function hitOffer(battle: Battle): Offer {
  const { state, story } = battle;
  const harm = { state, chance: battle, story, by: undefined };
  const hit = (figure: Figure): void => runRules(battle, () => landHits(harm, figure, 1));
  return {
    id: 'hit',
    label: 'A toy takes a hit',
    run: () => battle.offer('Tap the toy that is hit.', offers(everyFigure(state), hit)),
  };
}

function teleport(battle: Battle, figure: Figure): void {
  battle.play(`teleport ${pieceId(figure)} ${hexName(figure.at)}`);
}

function actWith(battle: Battle, figure: Figure): void {
  const { state } = battle;
  const { id } = figure.role;
  const paid = (verb: string, label: string, cost: number, run: () => void): Offer => ({
    id: verb,
    label,
    note: count(cost, 'point'),
    run,
  });
  const attack = ({ piece }: Figure): void =>
    askRoll(battle, { attacker: figure.piece, target: piece, inCover: false });
  const items = itemOffers(battle, figure);
  if (figure.prone) {
    const stand = (): void => {
      battle.play(`stand ${id}`);
      runRules(battle);
    };
    const standAndAttack = (target: Figure): void => {
      stand();
      if (!state.result && isStanding(figure) && inPlay(target)) attack(target);
    };
    return battle.offer('It must stand up. Tap its target if it attacks as well.', [
      ...offers(enemiesOf(state, state.turn), standAndAttack),
      paid('stand', 'Stand up', state.rules.standCost, stand),
      ...items,
    ]);
  }

  const fare = fareOf(state, figure);
  const portal = passageFor(state, figure);
  const move = (): void => battle.play(`move ${id} ${hexName(figure.at)}`);
  const drive = (): void => {
    battle.play(`drive ${id}`);
    move();
  };
  battle.offer('Tap its target, or say what it does.', [
    ...offers(enemiesOf(state, state.turn), attack),
    paid('move', 'Move', fare, move),
    vehicleOf(state, figure) !== undefined && paid('drive', 'Drive', fare, drive),
    portal !== undefined &&
      paid('teleport', 'Teleport', portal.size, () => teleport(battle, figure)),
    ...items,
  ]);
}

/** Any item on the floor, and any that a friend could pass. */
function itemOffers(battle: Battle, { role, items }: Figure): Offer[] {
  const { state } = battle;
  return state.kit.itemIds.flatMap((_, item) => {
    const id = itemId(state.kit, item);
    const isPassed = carrierOf(state, item) !== undefined;
    if (has(items, item) || (!isPassed && holderOf(state, item))) return [];
    const move = isPassed ? `give ${id} ${role.id}` : `take ${role.id} ${id}`;
    return { ...itemChoice(state, item), row: 'It takes', run: () => battle.play(move) };
  });
}
