/** What `normal` cares about, found by self-play. The unit is the least that a card is worth. */
export const WEIGHTS = {
  // Picking a deck.
  pickMerit: 3.5,
  pickFirstItem: 3.4,
  pickNextItem: 2.8,
  /** The most of a deck that is worth giving to items: a switch needs strong cards to switch to. */
  itemShare: 0.6,

  // What a card in the deck is worth, over and above being a card.
  merit: 0.2,
  irreplaceable: 4,
  unspentItem: 5,

  // Challenging: how likely a rival is to find each way out, and the price of showing a card.
  switchRisk: 0.55,
  allInRisk: 0.1,
  tieRisk: 0.45,
  showing: 0.01,
  facingOutward: 0.02,
  /** For each card that the target holds: a short deck has fewer answers, and can be put out. */
  fullDeck: 0.08,

  // Answering.
  /** How much likelier the face-down card is to be high in the stat that was called. */
  boldness: 10,
  kill: 3,
  /** Resting a rival's card helps the bystanders too. */
  killInCrowd: 0.4,
  switching: 0.35,
};
