// Carpet Battle at a real table. The phone keeps points, wounds and items, and people measure.

import { has, membersOf } from '../../../engine/bits.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { count, printable } from '../../../engine/words.ts';
import type { Companion, Side, Tile, Unseen } from '../../../web/companion/model/companion.ts';
import { marksOn, runRules } from '../../../web/companion/model/inventions.ts';
import { atTheTable } from '../../../web/companion/model/unseen.ts';
import { numberToHit } from '../rules/combat.ts';
import { rollInWords } from '../rules/describe.ts';
import { spentItems } from '../rules/effects.ts';
import type { CarpetEvent } from '../rules/events.ts';
import { itemLabel } from '../rules/kit.ts';
import { clone, everyFigure, inPlay, type Figure } from '../rules/state.ts';
import { freshActions, passTurn } from '../rules/turn.ts';
import { ANY_HEX, choiceOf, itemChoice, putOnFloor, type Battle, type Floor } from './battle.ts';
import { dials } from './dials.ts';
import { play } from './play.ts';

const UNSEEN: Unseen = {
  words: [
    'touches within distance touching near nearest in-reach',
    'hexes hexes-near hexes-touching home-hexes go push pull swap revive',
  ].flatMap((words) => words.split(' ')),
  traits: [
    'gun-range melee-reach speed grasp carries shoots-past',
    'cannot-move cannot-attack cannot-stand cannot-be-attacked',
  ].flatMap((names) => names.split(' ')),
};

const STAND_INS = { boss: 'chess-king', general: 'chess-knight', normal: 'chess-pawn' };

function start(dealt: Floor): Floor {
  const state = { ...dealt, turn: 0, invented: atTheTable(dealt.invented, UNSEEN) };
  for (const figure of everyFigure(state)) putOnFloor(state, figure);
  state.floor.fill(ANY_HEX);
  return state;
}

function begin(battle: Battle, first: Seat): void {
  const { state, story } = battle;
  state.turn = (first + state.teams.length - 1) % state.teams.length;
  runRules(battle, () => passTurn(state, battle, story));
}

function tileOf(state: Floor, figure: Figure): Tile {
  const { toy, role, seat } = figure;
  const art = toy ? { toyId: toy.id, toy } : { icon: STAND_INS[role.rank] };
  if (!inPlay(figure)) return { ...choiceOf(figure), art, seat, stance: 'gone', note: 'Out' };

  const spent = state.used | spentItems(state);
  const badges = membersOf(figure.items).map((item) => {
    const { label, icon } = itemChoice(state, item);
    return { label, icon, isSpent: has(spent, item) };
  });
  const wounds = figure.wounded ? [{ label: figure.prone ? 'Prone' : 'Hurt' }] : [];
  return {
    ...choiceOf(figure),
    art,
    seat,
    note: `d${role.die} · ${numberToHit(state, figure)}+`,
    badges: [...wounds, ...badges, ...marksOn(state, figure.piece)],
    ...(figure.prone && { stance: 'down' }),
  };
}

function sides(state: Floor): Side[] {
  return state.teams.map(({ figures, stars }, seat) => ({
    stars,
    figures: [
      { label: 'Points', value: seat === state.turn ? state.actions : 0 },
      { label: 'Toys', value: figures.filter(inPlay).length },
    ],
    tiles: figures.map((figure) => tileOf(state, figure)),
  }));
}

/** The game's own lines for these say which way a figure went. */
function reword(event: CarpetEvent, names: Names): string | undefined {
  if (event.type !== 'move' && event.type !== 'teleport') return undefined;
  const who = `${names.whose(event.figure.seat)} ${printable(event.figure.name)}`;
  const way = event.type === 'move' ? '' : ` by ${itemLabel(event.item, event.itemNames)}`;
  return `${who} moved${way}${event.cost > 0 ? `, for ${count(event.cost, 'point')}` : ''}.`;
}

const companion: Companion<Floor, CarpetEvent> = {
  unseen: UNSEEN,
  start,
  clone: (state) => ({ ...clone(state), pair: state.pair }),
  begin,
  play,
  progress: (state) => state,
  setTurn(state, seat) {
    state.turn = seat;
    state.actions = freshActions(state, seat);
  },
  sides,
  dials,
  sumOf: (event) => (event.type === 'attack' ? rollInWords(event) : undefined),
  reword,
};

export default companion;
