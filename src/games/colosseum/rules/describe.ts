import { must } from '../../../engine/errors.ts';
import type { Result } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { cardName, cardOf, theCards, type CardCode } from '../../../engine/playing-cards.ts';
import { count, listed, printable } from '../../../engine/words.ts';
import { EFFECT_NAMES, type DamageSum } from './creatures.ts';
import type { ColosseumEvent, EventOf } from './events.ts';
import { starsInWords } from './head-starts.ts';
import { rivalOf } from './state.ts';
import { trainerOf } from './trainers.ts';

function named(code: CardCode): string {
  return cardName(cardOf(code));
}

function the(...codes: readonly CardCode[]): string {
  return theCards(codes);
}

/** "30 + 10 weakness − 20 Defender = 20", or just "30". */
export function sumText(sum: DamageSum): string {
  const { inventions = 0 } = sum;
  const terms = [
    sum.weakness > 0 && `+ ${sum.weakness} weakness`,
    sum.resistance > 0 && `− ${sum.resistance} resistance`,
    sum.plusPower > 0 && `+ ${sum.plusPower} PlusPower`,
    sum.defender > 0 && `− ${sum.defender} Defender`,
    inventions !== 0 && `${inventions > 0 ? '+' : '−'} ${Math.abs(inventions)} from inventions`,
  ].filter((term) => term !== false);
  return terms.length === 0 ? `${sum.total}` : `${sum.power} ${terms.join(' ')} = ${sum.total}`;
}

export function describe(event: ColosseumEvent, names: Names): string | null {
  if (event.type === 'reshuffle') {
    return `The discard pile was shuffled into a new deck of ${count(event.count, 'card')}.`;
  }
  const who = names.who(event.seat);
  const whose = names.whose(event.seat);
  const creature = 'creature' in event ? `${whose} ${named(event.creature)}` : '';

  switch (event.type) {
    case 'stars':
      return `${who} got ${count(event.stars, 'star')}: ${starsInWords(event.stars)}.`;
    case 'set-prizes':
      return `${who} set ${count(event.count, 'prize')} aside.`;
    case 'mulligan':
      return `${who} showed a hand with no basic (${the(...event.cards)}) and put it back.`;
    case 'restart':
      return `The deck had no basic left for ${who}, so set-up began again.`;
    case 'lay': {
      const spot = event.spot === 'active' ? 'in the active spot' : 'on the bench';
      return `${who} laid ${event.card ? the(event.card) : 'a creature'} face down ${spot}.`;
    }
    case 'ready':
      return `${who} finished setting up.`;
    case 'show': {
      const bench = event.bench.length > 0 ? `, with ${the(...event.bench)} on the bench` : '';
      return `${who} turned up ${the(event.active)}${bench}.`;
    }
    case 'toss':
      return `${who} won the toss.`;
    case 'turn':
      return `Turn ${event.turnNumber} went to ${who}.`;
    case 'draw':
      if (event.count === 0) return `${who} had no card left to draw.`;
      return `${who} drew ${event.cards ? the(...event.cards) : count(event.count, 'card')}.`;
    case 'bench':
      return `${who} benched ${the(event.card)}${event.from ? ' from the discard pile' : ''}.`;
    case 'energy':
      return `${who} gave ${the(event.card)} to ${the(event.creature)}, making ${event.total} energy.`;
    case 'evolve':
      return `${whose} ${named(event.from)} evolved into ${the(event.card)}, with ${event.hp} HP and ${event.power} damage.`;
    case 'trainer':
      return `${who} played ${the(event.card)} as ${printable(event.name ?? trainerOf(cardOf(event.card)).name)}.`;
    case 'look': {
      const cards = event.cards ? `: ${the(...event.cards)}` : '';
      return `${who} looked at ${names.whose(rivalOf(event.seat))} hand${cards}.`;
    }
    case 'discard':
      if (event.cause === 'evil-bill') return `${who} lost ${the(...event.cards)} to Evil Bill.`;
      if (event.by) return `${who} lost ${the(...event.cards)} to ${printable(event.by)}.`;
      return `${who} discarded ${the(...event.cards)}.`;
    case 'gain': {
      const place =
        event.from === 'rival' ? `${names.whose(rivalOf(event.seat))} hand` : 'the discard pile';
      return `${who} took ${the(event.card)} from ${place}.`;
    }
    case 'return':
      return `${creature} went back to the hand, with all that was on it.`;
    case 'lose-energy':
      return `${creature} ${event.cause === 'retreat' ? 'paid' : 'lost'} ${event.cards.length} energy.`;
    case 'potion':
      return `${creature} healed ${event.amount} damage, back to ${event.hpLeft} HP.`;
    case 'cure':
      return `${creature} was no longer ${listed(event.status, 'or')}.`;
    case 'swap': {
      const left = event.cause === 'retreat' ? 'retreated' : 'was sent to the bench';
      return `${whose} ${named(event.benched)} ${left}, and ${the(event.active)} stepped in.`;
    }
    case 'coin':
      return describeCoin(event, creature);
    case 'attack':
      return `${creature} attacked ${the(event.target)} for ${sumText(event.sum)}.`;
    case 'miss':
      return `${creature} attacked, and missed.`;
    case 'damage':
      return describeDamage(event, creature);
    case 'status':
      return `${creature} was ${event.status}.`;
    case 'knock-out':
      return `${creature} was knocked out.`;
    case 'prize': {
      const prize = event.card ? `${the(event.card)} as a prize` : 'a prize';
      return `${who} took ${prize}, leaving ${event.left || 'none'}.`;
    }
    case 'promote':
      return `${who} sent in ${the(event.creature)}.`;
    case 'end':
      return `${who} ended the turn without attacking.`;
    case 'clear-table':
      return event.defenders.length === 0
        ? null
        : `${names.whose(rivalOf(event.seat))} ${event.defenders.length > 1 ? 'Defenders' : 'Defender'} wore off.`;
  }
}

function describeCoin({ purpose, heads }: EventOf<'coin'>, creature: string): string {
  const side = heads ? 'Heads' : 'Tails';
  if (purpose === 'effect') return `${side}: the attack's effect ${heads ? 'worked' : 'failed'}.`;
  return `${side}: ${creature} was ${heads ? 'not ' : ''}too confused to ${purpose}.`;
}

function describeDamage(event: EventOf<'damage'>, creature: string): string | null {
  const left = `${event.hpLeft} HP left`;
  if (event.cause === 'attack') return event.hpLeft > 0 ? `${creature} had ${left}.` : null;

  const harm = {
    confusion: `hit itself for ${event.amount}`,
    poison: `took ${event.amount} from poison`,
    pummel: `took ${event.amount} from ${EFFECT_NAMES.pummel}`,
    invention: `took ${event.amount} from ${printable(event.by ?? '')}`,
  }[event.cause];
  return event.hpLeft > 0 ? `${creature} ${harm}, and had ${left}.` : `${creature} ${harm}.`;
}

export function describeResult(result: Result, names: Names): string {
  const winner = must(result.winners[0]);
  if (result.reason === 'prizes') return `${names.who(winner)} took the last prize.`;
  return `${names.who(rivalOf(winner))} had no creature left.`;
}
