import { must } from '../../../engine/errors.ts';
import {
  cardName,
  cardOf,
  isJoker,
  JACK,
  rankOf,
  suitOf,
  SUITS,
  type CardCode,
} from '../../../engine/playing-cards.ts';
import { capitalised } from '../../../engine/words.ts';
import { hpLeftOf, isBasic } from '../rules/creatures.ts';
import type { ColosseumView } from '../rules/index.ts';
import { visibleState } from '../rules/deal.ts';
import { trainerUnder } from '../rules/inventions/words.ts';
import { cardIn, moveOf, targetIn, type Verb } from '../rules/moves.ts';
import { whyNoAttack } from '../rules/prompt.ts';
import { attackStakes, attackText, stakesOf, trainerText } from '../rules/stakes.ts';
import { isNumberCard } from '../rules/trainers.ts';
import type { Arena } from './arena-context.ts';
import type { Choice } from './use-card-choosing.ts';
import { cardInBrief, gistOf, iconOf, shortened, shortNameOf } from './words.ts';

/** Two lines of the Attack button, on the narrowest phone. */
const LONGEST_STAKES = 58;

export interface Action {
  readonly verb: Verb;
  readonly label: string;
  readonly icon: string;
  /** The move to ask about, when the player wants to know why it cannot be done. */
  readonly attempt: string;
  /** Said in place of the stakes, while it is not one legal move. */
  readonly about?: string;
}

const ATTACK: Action = { verb: 'attack', label: 'Attack!', icon: 'broadsword', attempt: 'attack' };
const END: Action = { verb: 'end', label: 'End turn', icon: 'hourglass', attempt: 'end' };
const READY: Action = { verb: 'ready', label: 'Ready', icon: 'thumb-up', attempt: 'ready' };

export function actionsIn(arena: Arena): Action[] {
  const { view, near, choosing } = arena;
  const { card, place } = choosing.selection;
  if (view.seat === null || view.result || arena.replay) return [];
  if (card) return usesOf(card, arena);
  if (view.phase === 'setup') return [READY];
  if (view.phase !== 'main') return [];
  if (place) {
    const attempt = `retreat ${place}`;
    return [{ verb: 'retreat', label: 'Retreat: swap it in', icon: 'run', attempt }, END];
  }
  const active = view.seats[near]?.active;
  const problem = active && view.turn === near ? whyNoAttack(active) : null;
  return [{ ...ATTACK, about: problem ? `It ${problem}` : undefined }, END];
}

/** Whatever a held card could be used for in this phase, legal just now or not. */
export function usesOf(code: CardCode, arena: Arena): Action[] {
  const { view, near } = arena;
  const about = cardInBrief(code, view, view.phase === 'take' ? 1 - near : near);
  const only = (verb: Verb, label: string, icon: string): Action[] => [
    { verb, label, icon, about, attempt: `${verb} ${code}` },
  ];
  const card = cardOf(code);
  const bench = isBasic(card) ? only('bench', 'Bench', 'park-bench') : [];

  switch (view.phase) {
    case 'take':
    case 'discard':
      return only(view.phase, 'Throw it away', 'card-burn');
    case 'setup':
      if (view.seats[near]?.active || !isBasic(card)) return bench;
      return only('active', 'Send it in first', 'gladius');
    case 'main':
      if (isNumberCard(card)) return [asEnergy(code, arena), ...asTrainer(code, arena)];
      return rankOf(card) === JACK ? bench : [...bench, asEvolution(code, arena)];
    default:
      return [];
  }
}

/** The creature that a player most likely meant a card for: one of its suit, or the active one. */
function meantFor(code: CardCode, { view, near }: Arena): CardCode {
  const { active, bench } = must(view.seats[near]);
  const card = cardOf(code);
  const kin = [active, ...bench].find((own) => !isJoker(card) && own?.suit === suitOf(card));
  return must(kin ?? active).top;
}

function asEnergy(code: CardCode, arena: Arena): Action {
  const suit = capitalised(suitOf(cardOf(code)));
  return {
    verb: 'energy',
    label: 'Energy',
    icon: 'power-lightning',
    attempt: `energy ${code} ${meantFor(code, arena)}`,
    about: arena.view.progress.attachedEnergy ? 'Only one a turn' : `Only for ${suit}`,
  };
}

/** None, for a rank that is only energy. */
function asTrainer(code: CardCode, { view, near }: Arena): Action[] {
  const trainer = trainerUnder(view.rules, near, cardOf(code));
  const { aim, clauses } = trainer;
  if (clauses.length === 0) return [];
  const target = must(view.seats[aim?.word.isHostile ? 1 - near : near]?.active);
  return [
    {
      verb: 'play',
      label: shortNameOf(trainer),
      icon: iconOf(trainer),
      attempt: aim ? `play ${code} ${target.top}` : `play ${code}`,
      about: gistOf(trainer, view.rules),
    },
  ];
}

function asEvolution(code: CardCode, arena: Arena): Action {
  const card = cardOf(code);
  return {
    verb: 'evolve',
    label: 'Evolve',
    icon: 'upgrade',
    attempt: `evolve ${code} ${meantFor(code, arena)}`,
    about: isJoker(card)
      ? cardInBrief(code, arena.view, arena.near)
      : `Goes on the ${cardName(card - SUITS.length)}`,
  };
}

/** A legal move's stakes, cut to fit a button. Tapping the target gives an attack's in full. */
export function stakesOn(view: ColosseumView, { verb, move }: Choice): string | null {
  if (verb === 'attack') return attackInBrief(view);
  if (verb !== 'play') return verb === 'end' ? endInBrief(view) : stakesOf(view, move);
  const played = moveOf(move);
  return shortened(trainerText(visibleState(view), cardIn(played), targetIn(played)));
}

function attackInBrief(view: ColosseumView): string {
  const stakes = must(attackStakes(view));
  const { sum, knocksOut, hpLeft, recoil, backfire } = stakes;
  const whole = attackText(stakes);
  if (whole.length <= LONGEST_STAKES) return whole;
  const blow = `${sum.total} damage, ${knocksOut ? 'knocks out' : `leaves ${hpLeft} HP`}`;
  if (backfire === null) return recoil > 0 ? `${blow}, takes ${recoil} back` : blow;
  return `heads: ${blow}; tails: ${backfire} to itself`;
}

function endInBrief({ seats, turn, rules }: ColosseumView): string | null {
  const { active, handSize } = must(seats[turn]);
  const excess = handSize - rules.handLimit;
  const isPoisoned = must(active).status.includes('poisoned');
  const isFatal = hpLeftOf(must(active)) <= rules.poisonDamage;
  const parts = [
    excess > 0 && `discard ${excess}`,
    isPoisoned && (isFatal ? 'poison knocks out' : `poison does ${rules.poisonDamage}`),
  ];
  return parts.filter(Boolean).join('; ') || null;
}
