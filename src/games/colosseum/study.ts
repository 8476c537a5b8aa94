import type { Seat, Setup } from '../../engine/game.ts';
import { cardOf, FULL_DECK, rankName, type CardCode } from '../../engine/playing-cards.ts';
import { byVerb, UNSORTED, type MoveKind, type Sorting } from '../../lab/moves/kinds.ts';
import type { Counts, Entrant, Holdings, Study } from '../../lab/study.ts';
import { QUESTIONS } from './questions.ts';
import type { ColosseumEvent, ColosseumRules, ColosseumTypes } from './rules/index.ts';
import { trainerUnder } from './rules/inventions/words.ts';
import { cardIn, verbIn, verbs } from './rules/moves.ts';
import type { State } from './rules/state.ts';
import { isNumberCard } from './rules/trainers.ts';

function count(events: readonly ColosseumEvent[]): Counts {
  const times = (type: ColosseumEvent['type']): number =>
    events.reduce((sum, event) => sum + Number(event.type === type), 0);
  const evolutions = times('evolve');
  return {
    trainers: times('trainer'),
    evolutions,
    evolved: Number(evolutions > 0),
    attacks: times('attack'),
    knockOuts: times('knock-out'),
    statuses: times('status'),
    swaps: times('swap'),
    reshuffles: times('reshuffle'),
  };
}

function entrantOf(rules: ColosseumRules, seat: Seat, code: CardCode): Entrant {
  const card = cardOf(code);
  if (!isNumberCard(card)) return { id: rankName(card).toLowerCase(), name: rankName(card) };
  const { name, invention } = trainerUnder(rules, seat, card);
  return { id: invention.definition.id, name };
}

/** A hand drawn after a mulligan replaces the one before. */
function dealt(events: readonly ColosseumEvent[], _: number, rules: ColosseumRules): Holdings {
  const hands: Entrant[][] = [];
  for (const event of events) {
    if (event.type !== 'draw' || event.cause !== 'opening') continue;
    hands[event.seat] = (event.cards ?? []).map((code) => entrantOf(rules, event.seat, code));
  }
  return hands;
}

const BY_VERB = byVerb(verbs, {
  active: { label: 'Lay an active creature' },
  energy: { label: 'Attach energy' },
  play: { label: 'Play a Trainer' },
  attack: { missed: 'attack' },
  end: { label: 'End with no attack' },
  take: { label: "Take a rival's card" },
});

/** An invention may take a Trainer's place for one seat alone. */
function byTrainer({ rules, seats }: Setup<ColosseumTypes>): Sorting<State> {
  const kinds: MoveKind[] = [];
  const places = seats.map((_, seat) =>
    FULL_DECK.map((card) => {
      if (!isNumberCard(card)) return UNSORTED;
      const { name, invention } = trainerUnder(rules, seat, card);
      const { id } = invention.definition;
      const known = kinds.findIndex((kind) => kind.id === id);
      if (known >= 0) return known;
      return kinds.push({ id, label: name, invention: id, role: 'extra', family: 'Trainers' }) - 1;
    }),
  );
  return {
    kinds,
    placeOf: (move, { turn }) =>
      verbIn(move) === 'play' ? (places[turn]?.[cardIn(move)] as number) : UNSORTED,
  };
}

export default {
  clock: (state) => state,
  count,
  sortings: (setup) => [BY_VERB, byTrainer(setup)],
  hasLongTurns: true,
  checkup: {
    work: { move: 35, invented: 200, tried: 1800 },
    pieces: 'cards',
    cures: { stalemate: [{ prizes: 2 }, { prizes: 1 }] },
  },
  figures: [
    { id: 'trainers', label: 'Trainers played a game' },
    { id: 'evolutions', label: 'Evolutions a game' },
    { id: 'evolved', label: 'Games in which anything evolves', outOf: 'games', headline: true },
    { id: 'attacks', label: 'Attacks a game' },
    { id: 'knockOuts', label: 'Knock-outs a game' },
    { id: 'statuses', label: 'Statuses inflicted a game' },
    { id: 'swaps', label: 'Retreats and Transfers a game' },
    { id: 'reshuffles', label: 'Reshuffles a game' },
  ],
  subjects: [
    {
      id: 'cards',
      label: 'Cards',
      method: 'A card scores what a side scores when only its opening hand holds one.',
      dealt,
    },
  ],
  questions: QUESTIONS,
} satisfies Study<ColosseumTypes>;
