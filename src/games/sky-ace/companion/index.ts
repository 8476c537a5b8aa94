// Sky Ace at a real table. People count the matching cards, and the phone does the rest.

import type { Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { count } from '../../../engine/words.ts';
import {
  tileId,
  type Companion,
  type Dial,
  type Side,
  type Unseen,
} from '../../../web/companion/model/companion.ts';
import { marksOn, runRules } from '../../../web/companion/model/inventions.ts';
import { atTheTable } from '../../../web/companion/model/unseen.ts';
import type { SkyAceEvent } from '../rules/events.ts';
import { heroName } from '../rules/inventions/things.ts';
import { squareAt, type Square } from '../rules/squares.ts';
import { clone, handSize, seatsWhere, type Fighter, type State } from '../rules/state.ts';
import { endIfDecided, fall } from '../rules/wounds.ts';
import { begin, play, type Brawl } from './play.ts';

const UNSEEN: Unseen = {
  words: [
    'cards card hand discards draw discard drop take-back stands-on',
    'next-to within nearest attack squares-near squares-by-enemies push jump swap revive',
  ].flatMap((words) => words.split(' ')),
  traits: ['disarmed', 'safe', 'steady'],
};

/** Their lines would name made-up cards. */
const UNTOLD = ['drew', 'reshuffled', 'tidied'];

function squareOf(seat: Seat): Square {
  return squareAt(seat, 0);
}

function start(dealt: State): State {
  return {
    ...dealt,
    fighters: dealt.fighters.map((one, seat) => ({
      ...one,
      hand: [],
      card: 0,
      at: squareOf(seat),
    })),
    piles: dealt.piles.map(() => ({ deck: [], discard: [], exposed: [] })),
    board: [],
    turn: 0,
    invented: atTheTable(dealt.invented, UNSEEN),
  };
}

function sides(state: State): Side[] {
  return state.fighters.map((fighter, seat) => ({
    stars: fighter.stars,
    figures: [
      { label: 'Life', value: fighter.life },
      { label: 'Hand', value: handSize(state, fighter) },
    ],
    tiles: [
      {
        id: tileId(seat),
        label: heroName(state, seat),
        art: { icon: fighter.sheet.hero.emblem ?? 'domino-mask' },
        seat,
        stance: fighter.life === 0 ? 'gone' : 'leading',
        badges: marksOn(state, seat),
        ...(fighter.sheet.team !== null && { note: `Team ${fighter.sheet.team}` }),
      },
    ],
  }));
}

function dialsOf(brawl: Brawl, fighter: Fighter, seat: Seat): Dial[] {
  const { state, names } = brawl;
  const group = names.label(seat);
  const setLife = (life: number): void => {
    const before = seatsWhere(state, (one) => one.life > 0);
    Object.assign(fighter, { life, at: squareOf(seat), card: 0 });
    if (life === 0) fall(state, seat, seat, undefined);
    endIfDecided(state, before, 'last-standing');
    runRules(brawl);
  };
  return [
    {
      id: `${seat} life`,
      group,
      label: 'Life',
      value: fighter.life,
      takes: { min: 0, max: fighter.sheet.fullLife },
      set: setLife,
    },
    {
      id: `${seat} stars`,
      group,
      label: 'Stars',
      value: fighter.stars,
      takes: { min: 0, max: 99, step: 2 },
      set: (stars) => void (fighter.stars = stars),
    },
    {
      id: `${seat} turns`,
      group,
      label: 'Next turn',
      value: fighter.extraTurns + 1,
      takes: ['Missed', 'As usual', 'An extra one'],
      set: (place) => void (fighter.extraTurns = place - 1),
    },
  ];
}

/** "5 hits, 2 more than the cards". */
function total(amount: number, noun: string, bonus: number): string {
  const change = bonus > 0 ? `${bonus} more` : `${-bonus} fewer`;
  return bonus === 0 ? count(amount, noun) : `${count(amount, noun)}, ${change} than the cards`;
}

function reword(event: SkyAceEvent, names: Names): string | null | undefined {
  switch (event.type) {
    case 'attacked': {
      const hits = total(event.hits, 'hit', event.bonus);
      return `${names.who(event.seat)} attacked ${names.who(event.target)} with ${hits}.`;
    }
    case 'blocked':
      return `${names.who(event.seat)} had ${total(event.blocks, 'block', event.bonus)}.`;
    case 'fell':
      return `${names.who(event.seat)} fell.`;
    default:
      return UNTOLD.includes(event.type) ? null : undefined;
  }
}

const companion: Companion<State, SkyAceEvent> = {
  unseen: UNSEEN,
  start,
  clone,
  begin,
  play,
  progress: (state) => state,
  setTurn: (state, seat) => void (state.turn = seat),
  sides,
  dials: (brawl) => brawl.state.fighters.flatMap((one, seat) => dialsOf(brawl, one, seat)),
  sumOf(event) {
    if (event.type !== 'blocked') return undefined;
    return `${count(event.hits, 'hit')} − ${count(event.blocks, 'block')}: ${event.damage} damage`;
  },
  reword,
};

export default companion;
