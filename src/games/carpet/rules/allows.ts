// Holds one move to the conditions that the legal moves are listed by.

import { membersOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Move } from '../../../engine/game.ts';
import { listed } from '../../../engine/words.ts';
import { reasonAgainst, type Verdict, type Why } from '../../../kit/why.ts';
import * as conditions from './conditions.ts';
import type { HexWords } from './conditions.ts';
import { stateOf } from './deal.ts';
import { isSolid, walkingDistance } from './field/paths.ts';
import { distance, hexName, rowOf } from './hex.ts';
import { figureLabel } from './kit.ts';
import { legalMoves } from './legal.ts';
import { figureName, itemName } from './move-words.ts';
import { actorIn, figureIn, parseMove, targetIn, verbIn } from './moves.ts';
import { groupOf, moveRange, takeRange } from './reach.ts';
import { areRivals } from './sides.ts';
import { carrierOf, figureAt, friendAt, inPlay, isFree, nextToDeploy } from './state.ts';
import { isPlainField, type CarpetState } from './state.ts';
import type { CarpetView } from './view.ts';

/** For a move that was made on a table, where nobody named a hex. Null if it is legal. */
export function whyNotTouched(view: CarpetView, text: string): string | null {
  const state = stateOf(view);
  const move = parseMove(state, text.split(' '));
  return reasonAgainst((why) => allows(state, move, why, () => 'that hex'));
}

export function allows(state: CarpetState, move: Move, why: Why, place = hexName): Verdict {
  const verb = verbIn(move);
  const figure = actorIn(state, move);
  const target = targetIn(move);
  const mayGoThere = (): Verdict =>
    legalMoves(state).includes(move) || why(wrongHex(state, move, place));

  if (state.result) return why('The game is over.');
  if (state.turnNumber === 0) return allowsInSetUp(state, move, why);
  if (verb === 'deploy') return why('Figures are deployed only before the first turn.');
  if (verb === 'end') return true;
  if (state.drive && (verb !== 'move' || figure.role.index !== state.drive.figure)) {
    const driver = figureName(friendAt(state, state.drive.figure));
    return why(`${driver} is driving: only its move, or the end of the turn, may come next.`);
  }
  if (!inPlay(figure)) {
    return why(
      `${figure.seat === state.turn ? 'Your ' : ''}${figureName(figure)} is out of the battle.`,
    );
  }
  const isSent =
    verb === 'teleport' && (state.rules.portalMoves === 'anyone' || figure.seat !== state.turn);
  if (figure.prone && verb !== 'stand' && verb !== 'give' && !isSent) {
    return why(`${figureName(figure)} is prone, and must stand up first.`);
  }

  switch (verb) {
    case 'stand':
      return conditions.mayStand(state, figure, why);
    case 'move':
      return conditions.mayMove(state, figure, why) && mayGoThere();
    case 'follow':
      return conditions.mayFollow(state, figure, why) && mayGoThere();
    case 'teleport':
      return conditions.mayTeleport(state, figure, why) && mayGoThere();
    case 'drive':
      return conditions.mayDrive(state, figure, why);
    case 'attack': {
      const enemy = figureAt(state, target);
      if (!areRivals(state, state.turn, enemy.seat))
        return why(`${figureName(enemy)} is on your side.`);
      if (!inPlay(enemy)) return why(`The enemy ${figureName(enemy)} is out of the battle.`);
      if (!conditions.mayAttack(state, figure, why)) return false;
      return conditions.canHit(state, figure, enemy, why, place);
    }
    case 'take':
      return (
        conditions.isLying(state, target, why) &&
        conditions.mayTake(state, figure, why) &&
        conditions.canGrasp(state, figure, takeRange(state, figure), target, why)
      );
    case 'give': {
      const carrier = carrierOf(state, target);
      if (!carrier) return why(`None of your figures carries ${itemName(state, target)}.`);
      const giver = { carrier, group: groupOf(state, carrier) };
      return conditions.mayGive(state, giver, target, figure, why);
    }
  }
}

/** Only a typed deploy can be wrong, so figures and hexes go by the names that are typed. */
function allowsInSetUp(state: CarpetState, move: Move, why: Why): Verdict {
  const next = must(nextToDeploy(state, state.turn)).role;
  const due = figureLabel(next.id);
  if (verbIn(move) !== 'deploy') return why(`The teams must line up first: deploy ${due}.`);
  if (figureIn(move) !== next.index) return why(`Figures deploy in order, and ${due} is next.`);

  const hex = targetIn(move);
  const home = must(state.field.homes[state.turn]);
  if (home.includes(hex)) return isFree(state, hex) || why(wrongHex(state, move, hexName));
  if (!isPlainField(state))
    return why(`Your team lines up in its own area, and ${hexName(hex)} is not in it.`);
  const rows = new Set(home.map((homeHex) => String(rowOf(homeHex) + 1)));
  return why(`Your team lines up on rows ${listed([...rows])}, and ${hexName(hex)} is not there.`);
}

/** For a figure that may make such a move, but not to that hex. */
function wrongHex(state: CarpetState, move: Move, place: HexWords): string {
  const figure = actorIn(state, move);
  const hex = targetIn(move);
  const [name, there] = [figureName(figure), place(hex)];
  if (isSolid(state.field, hex)) return `Furniture keeps every figure off ${there}.`;
  if (!isFree(state, hex)) return `A hex holds one figure, and ${there} is taken.`;
  if (verbIn(move) === 'move') {
    const range = conditions.hexes(moveRange(state, figure));
    const steps = walkingDistance(state.field, figure.at, hex);
    const way = steps > distance(figure.at, hex) ? ', going round the furniture' : '';
    return `${name} can move ${range}, and ${there} is ${steps} away${way}.`;
  }
  const leaders = membersOf(figure.leaders).map((index) => figureName(friendAt(state, index)));
  return `${name} must follow to a hex touching ${listed(leaders, 'or')}, and ${there} does not.`;
}
