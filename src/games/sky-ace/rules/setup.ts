import { drawFrom, EVERYONE, oneOf, type Chance } from '../../../engine/chance.ts';
import { must, refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { refuseOneTeam } from '../../../engine/teams.ts';
import { codeOf, FULL_DECK, rankOf } from '../../../engine/playing-cards.ts';
import type { Random } from '../../../engine/random.ts';
import { drawTo } from './cards.ts';
import type { Telling } from './events.ts';
import { tossOddStar } from './head-starts.ts';
import type { Hero } from './hero.ts';
import { inventedAtFirst } from './inventions/words.ts';
import { place } from './laying.ts';
import type { SkyAceRules, SkyAceSeat } from './options.ts';
import { CENTRE, NOWHERE } from './squares.ts';
import { readHero, STARTER_HEROES } from './starter-heroes.ts';
import {
  handSize,
  inventedLife,
  NO_CARD,
  NO_SEAT,
  pilesOf,
  seatsWhere,
  sheetOf,
  sidesLeft,
  type State,
} from './state.ts';

/** The hero that a seat asks for, if it asks for one. */
export function chosenHero({ hero }: SkyAceSeat, seat: Seat): Hero | undefined {
  return typeof hero === 'string' ? readHero(hero, `seats.${seat}.hero`) : hero;
}

/** Gives each seat without a hero a starter hero that nobody else has. */
export function fillSeats(seats: readonly SkyAceSeat[], random: Random): SkyAceSeat[] {
  const chosen = seats.map(chosenHero);
  const spare = STARTER_HEROES.filter(({ id }) => !chosen.some((hero) => hero?.id === id));
  random.shuffle(spare);
  return seats.map((settings, seat) => ({ ...settings, hero: chosen[seat] ?? must(spare.pop()) }));
}

export function start(
  rules: SkyAceRules,
  seats: readonly SkyAceSeat[],
  chance: Chance,
  story: Telling,
): State {
  const state = withInventedLife(emptyTable(rules, seats));
  if (sidesLeft(state.fighters) < 2) refuseOneTeam();

  state.fighters.forEach((fighter, seat) => {
    fighter.card = drawFrom(chance, pilesOf(state, seat).deck, codeOf, EVERYONE);
    const hero = fighter.sheet.hero.name ?? null;
    story?.tell({ type: 'entered', seat, hero, card: codeOf(fighter.card) });
    if (fighter.stars > 0) {
      fighter.stars = tossOddStar(fighter.stars, chance);
      story?.tell({ type: 'stars', seat, stars: fighter.stars });
    }
    // Hands that an invention enlarges must leave a shared deck a card for each hero to come.
    const spare = pilesOf(state, seat).deck.length - (seats.length - seat - 1);
    drawTo(state, seat, Math.min(spare, handSize(state, fighter)), chance, story);
  });

  const highest = Math.max(...state.fighters.map(({ card }) => rankOf(card)));
  const leaders = seatsWhere(state, ({ card }) => rankOf(card) === highest);
  state.turn = leaders.length > 1 ? oneOf(chance, leaders) : must(leaders[0]);
  story?.tell({ type: 'started', seat: state.turn, tied: leaders.length > 1 ? leaders : [] });
  place(state, state.turn, CENTRE, story);
  return state;
}

function withInventedLife(state: State): State {
  if (state.invented.compiled.isPlain) return state;
  const fighters = state.fighters.map((fighter) => {
    const life = inventedLife(state, fighter);
    return { ...fighter, sheet: { ...fighter.sheet, fullLife: life }, life };
  });
  return { ...state, fighters };
}

function emptyTable(rules: SkyAceRules, seats: readonly SkyAceSeat[]): State {
  const fighters = seats.map((settings, seat) => {
    const hero = chosenHero(settings, seat) ?? refuse('bad-seats', `seats.${seat} needs a hero.`);
    const sheet = sheetOf(hero, settings.team ?? null, seat, rules);
    const [{ life }, stars] = [sheet.hero, settings.stars ?? 0];
    return { sheet, life, at: NOWHERE, card: NO_CARD, hand: [], extraTurns: 0, stars };
  });
  const decks = rules.sharedDeck ? 1 : seats.length;
  return {
    rules,
    fighters,
    piles: Array.from({ length: decks }, () => ({
      deck: [...FULL_DECK],
      discard: [],
      exposed: [],
    })),
    board: [],
    origin: 'red',
    coloursFixed: false,
    phase: 'setup',
    turn: 0,
    turnNumber: 0,
    pushed: NO_SEAT,
    strike: null,
    result: null,
    invented: inventedAtFirst(rules),
  };
}
