import { must } from '../../../engine/errors.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { count } from '../../../engine/words.ts';
import { POWER_NAMES } from '../rules/hero.ts';
import { partsOf, textOf } from '../rules/moves.ts';
import {
  attacksOf,
  blockStakes,
  blockWords,
  defencesOf,
  fells,
  whyNoAttack,
  withCards,
  type AttackStakes,
  type DefenceStakes,
} from '../rules/stakes.ts';
import type { SkyAceView } from '../rules/view.ts';
import type { SelectingProps, ButtonOffer, Offers, Touchable } from './offers.ts';
import { shortName } from './words.ts';

function offerMove(
  { legalMoves, hinted, onMove, onRefused }: SelectingProps,
  move: string,
): Touchable {
  const lit = legalMoves.includes(move);
  return { lit, hinted: hinted === move, tap: () => (lit ? onMove(move) : onRefused(move)) };
}

interface Handful {
  readonly matching: readonly CardCode[];
  readonly picked: readonly CardCode[];
  /** The hinted move's cards, once nothing else about it is left to choose. */
  readonly wanted: readonly CardCode[] | undefined;
  readonly moveWith: (cards: readonly CardCode[]) => string;
}

/** Matching cards are tapped in and out of an attack or a block. */
function offerCards(props: SelectingProps, handful: Handful): Offers['card'] {
  const { selection, select, onRefused } = props;
  const { matching, picked, wanted, moveWith } = handful;
  const astray = wanted && matching.find((card) => wanted.includes(card) !== picked.includes(card));

  return (card) => {
    const matches = matching.includes(card);
    const isPicked = picked.includes(card);
    const cards = isPicked ? picked.filter((other) => other !== card) : [...picked, card];
    return {
      matches,
      picked: isPicked,
      idle: !matches,
      lit: card === astray,
      hinted: card === astray,
      tap: () => (matches ? select({ ...selection, cards }) : onRefused(moveWith([card]))),
    };
  };
}

/** The hardest hit is made ready, so that most attacks take one tap. */
export function offerAttack(props: SelectingProps): Offers {
  const { view, selection, select, hinted } = props;
  const hold = { ...offerMove(props, 'hold'), label: 'Hold', icon: 'halt' };
  const attacks = attacksOf(view);
  const chosen = attacks.find(({ target }) => target === selection.target) ?? attacks[0];
  if (!chosen) return { buttons: [{ ...hold, main: true, stakes: whyNoAttack(view) }] };

  const { target, matching } = chosen;
  const picked = selection.cards ?? matching;
  const aim = withCards(view, chosen, picked.length);
  const moveWith = (cards: readonly CardCode[]): string =>
    textOf({ verb: 'attack', target, cards });
  const strike = offerMove(props, moveWith(picked));
  const hint = hinted === null ? null : partsOf(hinted);
  const advised = hint?.verb === 'attack' ? hint : null;
  const wanted = advised?.target === target ? advised.cards : undefined;

  return {
    aim,
    card: offerCards(props, { matching, picked, wanted, moveWith }),
    heroes: attacks.map((attack) =>
      attack === chosen
        ? { ...strike, hinted: false, attack: aim, picked: true }
        : {
            attack,
            picked: false,
            lit: attack.hits > 0,
            hinted: advised?.target === attack.target,
            tap: () => select({ target: attack.target }),
          },
    ),
    buttons: [
      { ...strike, label: 'Attack!', icon: 'punch-blast', main: true, stakes: harmOf(view, aim) },
      hold,
    ],
  };
}

function harmOf(view: SkyAceView, { attack, target, hits, damage }: AttackStakes): string {
  if (hits === 0) return `${shortName(attack)}: no hits`;
  const harm = damage === 0 ? 'no damage' : `up to ${damage} damage`;
  return `${shortName(attack)}: ${count(hits, 'hit')}, ${fells(view, target, damage) ? 'can knock out' : harm}`;
}

/** The fewest cards that save the most life are made ready. */
export function offerBlock(props: SelectingProps): Offers {
  const { view, selection, select, hinted } = props;
  const defences = defencesOf(view).sort(
    (one, other) => leastDamage(view, one) - leastDamage(view, other),
  );
  const chosen = defences.find(({ suit }) => suit === selection.suit) ?? must(defences[0]);
  const { suit, matching } = chosen;
  const picked = selection.cards ?? enoughFor(view, chosen);
  const moveWith = (cards: readonly CardCode[]): string => textOf({ verb: 'block', suit, cards });
  const hint = hinted === null ? null : partsOf(hinted);
  const advised = hint?.verb === 'block' ? hint : null;
  const wanted = advised?.suit === suit ? advised.cards : undefined;

  const block: ButtonOffer = {
    ...offerMove(props, moveWith(picked)),
    label: picked.length > 0 ? 'Block' : 'Play no cards',
    icon: 'checked-shield',
    main: true,
    stakes: blockWords(blockStakes(view, chosen, picked.length)),
  };
  const otherSuits = defences
    .filter((defence) => defence !== chosen)
    .map((other) => ({
      label: `Use ${POWER_NAMES[other.defence]}`,
      icon: must(other.suit),
      lit: true,
      hinted: advised?.suit === other.suit,
      tap: () => select({ suit: other.suit }),
    }));
  return {
    card: offerCards(props, { matching, picked, wanted, moveWith }),
    buttons: [block, ...otherSuits],
  };
}

function leastDamage(view: SkyAceView, defence: DefenceStakes): number {
  return blockStakes(view, defence, defence.matching.length).damage;
}

function enoughFor(view: SkyAceView, defence: DefenceStakes): CardCode[] {
  const least = leastDamage(view, defence);
  return defence.matching.filter((_, before) => blockStakes(view, defence, before).damage > least);
}

/** A card to give up, for a wound or to pass. It takes a second tap, because it cannot come back. */
export function offerDiscard(props: SelectingProps, verb: 'discard' | 'pass'): Offers {
  const { legalMoves, selection, select } = props;
  const label = verb === 'pass' ? 'Discard and pass' : 'Discard';
  const button = { icon: 'card-discard', main: true };
  if (legalMoves.includes('pass')) {
    return { buttons: [{ ...button, ...offerMove(props, 'pass'), label: 'Pass' }] };
  }

  const giveUp = (card: CardCode): Touchable => offerMove(props, textOf({ verb, card }));
  return {
    tip: `${verb === 'pass' ? 'No card fits a square that you may go to. ' : ''}Tap a card to throw away.`,
    buttons: selection.card ? [{ ...button, ...giveUp(selection.card), label }] : [],
    card(card) {
      const { lit, hinted, tap } = giveUp(card);
      const picked = selection.card === card;
      return {
        picked,
        matches: false,
        idle: !lit,
        lit: lit && !picked && (hinted || selection.card === undefined),
        hinted: hinted && !picked,
        tap: picked ? tap : () => select({ card }),
      };
    },
  };
}
