import { must } from '../../../engine/errors.ts';
import type { Offer } from '../../../web/companion/model/companion.ts';
import { runRules } from '../../../web/companion/model/inventions.ts';
import { attackBonus, numberToHit } from '../rules/combat.ts';
import { mayAttack } from '../rules/conditions.ts';
import { tagOf } from '../rules/events.ts';
import type { Field } from '../rules/field/field.ts';
import { FURNITURE, type FurnitureId } from '../rules/field/furniture.ts';
import { figureAt, inPlay, isStanding, pieceId, type Figure } from '../rules/state.ts';
import type { Battle, Floor, Pair } from './battle.ts';

const MOST_ROLLS = 7;

/** A kind of furniture that shelters whoever stands on it. */
const SHELTER = must(
  (Object.keys(FURNITURE) as FurnitureId[]).find((kind) => FURNITURE[kind].cover === 'on'),
);

/** The rules read cover from the floor, so the target is given just what people say that it has. */
function fieldFor(state: Floor, { target, inCover }: Pair): Field {
  const { at } = figureAt(state, target);
  return { ...state.field, shelters: inCover ? [{ kind: SHELTER, at, turn: 0, hexes: [at] }] : [] };
}

function fightersOf(state: Floor, pair: Pair): [attacker: Figure, target: Figure] {
  return [figureAt(state, pair.attacker), figureAt(state, pair.target)];
}

export function mayGoOn(state: Floor, pair: Pair): boolean {
  const [attacker, target] = fightersOf(state, pair);
  if (state.result || attacker.seat !== state.turn) return false;
  return isStanding(attacker) && inPlay(target) && mayAttack(state, attacker) === true;
}

function attack(battle: Battle, pair: Pair): void {
  const { state } = battle;
  const { field } = state;
  const [attacker, target] = fightersOf(state, pair);
  battle.fighting.push(attacker.seat, target.seat);
  Object.assign(state, { field: fieldFor(state, pair), pair });
  battle.play(`attack ${attacker.role.id} ${pieceId(target)}`);
  runRules(battle);
  Object.assign(state, { field });
}

/** "Rex at Mop: d8 + 1, needs 5". */
function stakesOf(state: Floor, pair: Pair): string {
  const [attacker, target] = fightersOf(state, pair);
  const needed = numberToHit({ ...state, field: fieldFor(state, pair) }, target, attacker);
  const bonus = attackBonus(state, attacker, target);
  const added = bonus === 0 ? '' : ` ${bonus > 0 ? '+' : '−'} ${Math.abs(bonus)}`;
  return `${tagOf(attacker).name} at ${tagOf(target).name}: d${attacker.role.die}${added}, needs ${needed}`;
}

/** The faces of a real die, and the phone's own. */
export function rollsOf(battle: Battle, pair: Pair): Offer[] {
  const { state } = battle;
  const row = stakesOf(state, pair);
  const affordable = Math.floor(state.actions / state.rules.attackCost);
  const rollUpTo = (times: number): void => {
    battle.phoneThrows = true;
    attack(battle, pair);
    for (let made = 1; made < times && mayGoOn(state, pair); made++) attack(battle, pair);
  };
  return [
    ...countTo(figureAt(state, pair.attacker).role.die).map((face) => ({
      id: `rolled ${face}`,
      label: `${face}`,
      row,
      run() {
        battle.rolled = face;
        attack(battle, pair);
      },
    })),
    ...countTo(Math.max(1, Math.min(affordable, MOST_ROLLS))).map((times) => ({
      id: `roll ${times}`,
      label: `×${times}`,
      art: { icon: 'rolling-dices' },
      row,
      run: () => rollUpTo(times),
    })),
  ];
}

function countTo(length: number): number[] {
  return Array.from({ length }, (_, at) => at + 1);
}

export function askRoll(battle: Battle, pair: Pair): void {
  const { state } = battle;
  battle.fighting.push(...fightersOf(state, pair).map(({ seat }) => seat));
  const mayShelter = state.field.shelters.length > 0 && !pair.inCover;
  battle.offer('Tap what your die shows, or how often the phone rolls.', [
    ...rollsOf(battle, pair),
    mayShelter && {
      id: 'cover',
      label: 'It has cover',
      run: () => askRoll(battle, { ...pair, inCover: true }),
    },
  ]);
}
