import { rankOf, type Card } from '../../../engine/playing-cards.ts';
import { evolvesInto, sharesSuit } from '../rules/creatures.ts';
import type { ColosseumRules } from '../rules/options.ts';
import type { Side } from '../rules/state.ts';
import { BILL, isNumberCard, PROFESSOR_OAK } from '../rules/trainers.ts';
import { cardWorth } from './holding.ts';
import { isKnown } from './known.ts';
import type { Outlook } from './outlook.ts';
import { missingEnergy } from './worth.ts';

/** The cards that these would draw, if a side played them all. */
export function drawsAmong(rules: ColosseumRules, side: Side, cards: readonly Card[]): number {
  const ofBill = isKnown(side, BILL) ? rules.billDraws : 0;
  const ofOak = isKnown(side, PROFESSOR_OAK) ? rules.oakDraws : 0;
  let draws = 0;
  for (const card of cards) {
    if (rankOf(card) === BILL) draws += ofBill;
    if (rankOf(card) === PROFESSOR_OAK) draws += ofOak;
  }
  return draws;
}

export function billGain({ state, weigh }: Outlook): number {
  const draws = Math.min(state.rules.billDraws, state.deck.length + state.discard.length);
  return weigh('bill', { draws });
}

/** Counts the cards that are left, to tell what a fresh hand would hold. */
export function oakGain(outlook: Outlook, oak: Card): number {
  const { state, weigh, means, holding, plan } = outlook;
  const { rules, deck, discard } = state;
  const thrown = means.own.hand.filter((card) => card !== oak);
  const fromDeck = Math.min(rules.oakDraws, deck.length);
  const fromDiscard = Math.min(rules.oakDraws - fromDeck, discard.length + thrown.length);
  const unseen = perhapsInDeck(outlook);

  let gain = weigh('oak', {
    always: 1,
    mayAttach: means.mayAttach,
    reshuffles: fromDiscard > 0,
    fells: outlook.fells,
    endangered: outlook.margin <= 0,
    aboutToLose: outlook.margin <= 0 && means.rival.prizes.length === 1,
    seeksFuel: means.mayAttach && missingEnergy(plan.fighter) === 1,
    // The rival draws from whatever is left, and soon from this turn's Trainers too.
    leavesShortDeck: 1 / (1 + (fromDiscard > 0 ? discard.length : deck.length - fromDeck)),
    theirCards: means.rival.hand.length,
  });
  if (fromDeck > 0) gain += drawnWorth(outlook, unseen, fromDeck);
  if (fromDiscard > 0) gain += drawnWorth(outlook, [...discard, ...thrown], fromDiscard);
  for (const card of thrown) gain += cardWorth(weigh, 'redraw', holding, card, -1);
  return gain;
}

/** The hidden places are pooled, so the answer is the same in every guessed deal. */
function perhapsInDeck({ state, means }: Outlook): Card[] {
  const { own, rival } = means;
  const held = rival.hand.filter((card) => !rival.known.includes(card));
  const hidden = state.deck.concat(held, own.prizes, rival.prizes);
  const { reshuffled } = state;
  return reshuffled.length === 0 ? hidden : hidden.filter((card) => reshuffled.includes(card));
}

function drawnWorth(outlook: Outlook, pile: readonly Card[], drawn: number): number {
  const { weigh, means, holding, plan } = outlook;
  const isHungry = means.mayAttach && missingEnergy(plan.fighter) > 0;
  let fuel = 0;
  let evolutions = 0;
  for (const card of pile) {
    if (isNumberCard(card)) fuel += Number(isHungry && sharesSuit(plan.fighter, card));
    else evolutions += Number(holding.creatures.some((one) => evolvesInto(means.rules, one, card)));
  }
  const contents = {
    cards: pile.length,
    draws: drawsAmong(means.rules, means.own, pile),
    fuel,
    evolutions,
  };
  return weigh('drawn', contents, drawn / pile.length);
}
