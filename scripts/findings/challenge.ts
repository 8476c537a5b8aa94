import { STARTER_ITEMS } from '../../src/collection/starter.ts';
import { must } from '../../src/engine/errors.ts';
import { percent } from '../../src/engine/words.ts';
import type { Ranked, Ranking } from '../../src/lab/findings.ts';
import { table } from '../generated.ts';
import { figure, instead, plain, ranged, rose, scored, spread } from './figures.ts';
import type { Finding } from './inquiry.ts';

function isItem({ id }: Ranked): boolean {
  return STARTER_ITEMS.some((item) => item.id === id);
}

function averageOf(entries: readonly Ranked[]): number {
  return entries.reduce((sum, { score }) => sum + score, 0) / entries.length;
}

function itemsRow(label: string, { ranking }: Ranking): string[] {
  const items = ranking.filter(isItem);
  const places = items.map((item) => ranking.indexOf(item) + 1);
  return [
    label,
    `${percent(averageOf(items))}, ${spread(items)}`,
    `${places[0]} to ${places.at(-1)} of ${ranking.length}`,
    percent(averageOf(ranking.filter((entry) => !isItem(entry)))),
  ];
}

export const CHALLENGE: readonly Finding[] = [
  {
    id: 'luck',
    title: 'Is it really not a game of luck?',
    async write(lab) {
      const random = await lab.ask('simulate', 'luck');
      const equals = await lab.ask('simulate', 'all-in');
      const verdict = lab.claim('Skill decides it.', figure(equals, 'skill').interval[0] > 0.8);
      const settled = lab.claim(
        'the decks and the toss all but settle it',
        figure(equals, 'leadChanges').interval[1] < 0.3,
      );
      return [
        `${verdict} The \`normal\` bot scores ${ranged(random, 'skill')} against random play, and
        ${ranged(equals, 'skill')} against \`easy\`. That skill includes picking the deck.`,
        `Between two \`normal\` bots, ${settled}: the lead changes ${ranged(equals, 'leadChanges')}
        times a game. That says as much about the bot, which hardly varies its play, as about the game.`,
      ];
    },
  },
  {
    id: 'all-in',
    title: 'Does all-in pay?',
    async write(lab) {
      const usual = await lab.ask('simulate', 'all-in');
      const without = await lab.ask('compare', {
        kind: 'compare',
        rules: { allIn: false },
        games: 2000,
      });
      const { habits } = await lab.ask('habits', { kind: 'habits', only: ['all-in'], games: 2000 });
      const { never, always } = must(habits[0]);
      const verdict = lab.claim(
        'It helps the defender, at a price.',
        rose(without, 'challengerWins'),
      );
      const isAChoice = never.interval[1] < 0.5 && always.interval[1] < 0.5;
      return [
        `${verdict} Bots go all-in ${plain(usual, 'allIns')} times a game, and ${ranged(usual, 'allInsPaid')} of those win
        a battle that the card alone would not have. The card rests whatever happens. With all-in taken out
        of the rules, challengers win ${instead(without, 'challengerWins')} of battles.`,
        `${lab.claim('It pays only when it is well timed.', isAChoice)} Against a bot that chooses, one that never goes all-in
        scores ${scored(never)}, and one that always does scores ${scored(always)}.`,
      ];
    },
  },
  {
    id: 'weak-items',
    title: 'Are the items weak?',
    async write(lab) {
      const usual = await lab.ask('rank', 'weak-items');
      const plainItems = await lab.ask('rank', 'plain-items');
      const top = usual.ranking.slice(0, STARTER_ITEMS.length).filter(isItem);
      const verdict = lab.claim('No: they rank top.', top.length >= STARTER_ITEMS.length - 2);
      const cause = lab.claim(
        'The stats are weak, but that power more than makes up for them.',
        plainItems.ranking.filter(isItem).every(({ interval }) => interval[1] < 0.5),
      );
      return [
        `${verdict} The author thinks that their middling stats make them somewhat weak, and gives them the power
        to switch the stat of a challenge. ${cause}
        Decks are dealt at random from the starter set, and a card scores what its side scores.`,
        table(
          ['Items', 'Their score', 'Their places', 'Characters'],
          [itemsRow('As written', usual), itemsRow('Without the switch', plainItems)],
        ),
      ];
    },
  },
];
