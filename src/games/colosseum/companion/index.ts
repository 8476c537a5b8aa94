// Colosseum at a real table. The phone keeps creatures, damage, statuses and prizes. Hands, piles
// and energy stay on the table, where cards keep them well.

import type { Seat } from '../../../engine/game.ts';
import { cardName, codeOf } from '../../../engine/playing-cards.ts';
import { capitalised } from '../../../engine/words.ts';
import type {
  Badge,
  Companion,
  Side,
  Tile,
  Unseen,
} from '../../../web/companion/model/companion.ts';
import { marksOn } from '../../../web/companion/model/inventions.ts';
import { atTheTable } from '../../../web/companion/model/unseen.ts';
import { EFFECT_ICONS, hpLeftOf, statusesOf, type Creature } from '../rules/creatures.ts';
import { sumText } from '../rules/describe.ts';
import type { ColosseumEvent } from '../rules/events.ts';
import { lineupOf } from '../rules/lineup.ts';
import { clone, creaturesOf, emptySide, emptyState, isActive } from '../rules/state.ts';
import { SEATS, sideOf, type State } from '../rules/state.ts';
import { dials } from './dials.ts';
import { ANY_CARD, begin, idOf, play } from './play.ts';

const UNSEEN: Unseen = {
  words: [
    'hand hand-size held-suit discards discarded-creatures discarded-numbers discarded-suit',
    'draw discard discard-hand spy peek steal rival-discards rival-draws revive pick-up',
    'charged energy recharge remove-energy pay-energy move-energy extra-energy',
  ].flatMap((words) => words.split(' ')),
  traits: [
    'attack-cost',
    'retreat-cost',
    'draw',
    'any-energy',
    'cannot-attack',
    'cannot-retreat',
    'no-trainers',
  ],
};

/** Their lines would name made-up cards, or say what the screen already shows. */
const UNTOLD = ['draw', 'reshuffle', 'trainer', 'energy', 'lose-energy', 'turn'];

function start(dealt: State): State {
  const invented = atTheTable(dealt.invented, UNSEEN);
  const sideFor = (seat: Seat): State['sides'][0] => {
    const { stars, prizes } = sideOf(dealt, seat);
    const side = emptySide(lineupOf(invented.compiled, seat), stars);
    return { ...side, prizes: prizes.map(() => ANY_CARD) };
  };
  return emptyState({ ...dealt.rules, handLimit: Infinity }, invented, [sideFor(0), sideFor(1)]);
}

function tileOf(state: State, creature: Creature, seat: Seat): Tile {
  const isLeading = isActive(state, creature);
  const badges: Badge[] = statusesOf(creature).map((status) => ({
    label: capitalised(status),
    icon: EFFECT_ICONS[status],
  }));
  if (creature.shield > 0) badges.push({ label: `Blocks ${creature.shield}` });
  if (isLeading && seat === state.turn && state.boost > 0) {
    badges.push({ label: `+${state.boost} damage` });
  }
  return {
    id: idOf(creature),
    label: cardName(creature.top),
    note: `${hpLeftOf(creature)}/${creature.hp}`,
    art: { playingCard: codeOf(creature.top) },
    seat,
    badges: [...badges, ...marksOn(state, creature.base)],
    ...(isLeading && { stance: 'leading' }),
  };
}

function sides(state: State): Side[] {
  return SEATS.map((seat) => {
    const side = sideOf(state, seat);
    return {
      stars: side.stars,
      figures: [
        { label: 'HP', value: side.active ? hpLeftOf(side.active) : 0 },
        { label: 'Prizes', value: side.prizes.length },
      ],
      tiles: creaturesOf(side).map((creature) => tileOf(state, creature, seat)),
    };
  });
}

const companion: Companion<State, ColosseumEvent> = {
  unseen: UNSEEN,
  start,
  clone,
  begin,
  play,
  progress: (state) => state,
  setTurn: (state, seat) => void (state.turn = seat),
  sides,
  dials,
  sumOf: (event) => (event.type === 'attack' ? `${sumText(event.sum)} damage` : undefined),
  reword: ({ type }) => (UNTOLD.includes(type) ? null : undefined),
};

export default companion;
