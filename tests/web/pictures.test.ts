import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import type { Option } from '../../src/engine/options.ts';
import { codeOf } from '../../src/engine/playing-cards.ts';
import { resolveRules } from '../../src/engine/rules.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { fightOf, HEROES } from '../../src/games/sky-ace/pictures/fight.ts';
import { createMatch } from '../../src/index.ts';
import type { GamePictures } from '../../src/web/house-rules/pictures.ts';

vi.mock('virtual:icon-names', () => ({ default: [] }));

const parts = import.meta.glob<GamePictures>('../../src/games/*/pictures/index.ts', {
  eager: true,
  import: 'default',
});

const rulesOf = (id: string, changes = {}) => resolveRules(findGame(id), undefined, changes);
const draw = (id: string, rules) => parts[`../../src/games/${id}/pictures/index.ts`](rules);
const markupOf = ({ drawing }) => renderToStaticMarkup(createElement('svg', null, drawing));
const titlesOf = (id: string, changes = {}) =>
  draw(id, rulesOf(id, changes)).map(({ title }) => title);
const panelsOf = (id: string, title: RegExp, changes = {}) =>
  draw(id, rulesOf(id, changes)).find((picture) => title.test(picture.title))!.panels;
const captionsOf = (id: string, title: RegExp, changes = {}) =>
  panelsOf(id, title, changes).map(({ caption }) => caption);

function endsOf(option: Option): unknown[] {
  if (option.type === 'number') return [option.min, option.max];
  if (option.type === 'choice') return option.choices.map(({ value }) => value);
  return option.type === 'list' ? [[], option.default] : [false, true];
}

test.each(GAMES)('the pictures of $name fit a page and its chapters', (game) => {
  const options = Object.entries<Option>(game.options);
  const changes = [0, -1].map((end) =>
    Object.fromEntries(options.map(([name, option]) => [name, endsOf(option).at(end)])),
  );
  for (const change of [...game.presets.map(({ rules }) => rules), ...changes]) {
    // As in a form, which may hold rules that cannot be played.
    const rules = { ...rulesOf(game.id), ...change };
    const pictures = draw(game.id, rules);
    const panels = pictures.flatMap((picture) => picture.panels);
    expect(panels.length + panels.filter(({ wide }) => wide).length).toBeLessThanOrEqual(20);
    const shown = panels.map((panel) => panel.caption + markupOf(panel)).join('');
    expect(/NaN|undefined|Infinity/.exec(shown)?.[0], JSON.stringify(change)).toBeUndefined();
  }
  for (const preset of game.presets) {
    const rules = rulesOf(game.id, preset.rules);
    const chapters = game.rulebook(rules).map(({ title }) => title);
    expect(titlesOf(game.id, preset.rules)).toContain('A turn at a glance');
    for (const { chapter } of draw(game.id, rules)) expect(chapters).toContain(chapter);
  }
});

describe('pictures follow the rules', () => {
  test('two more prizes are two more cards on each side of the table', () => {
    const backs = (prizes: number) =>
      markupOf(panelsOf('colosseum', /table/, { prizes })[0]).match(/data-drawn="back"/g)!.length;
    expect(backs(6) - backs(4)).toBe(4);
  });

  test('a creature grows by the house rules, and takes a Joker only when it may', () => {
    expect(captionsOf('colosseum', /Evolving/).at(-1)).toBe('Add the Joker: 90 HP and 40 damage.');
    expect(captionsOf('colosseum', /Evolving/, { evolutionHp: 50, jokerLevel: 3 }).at(-1)).toBe(
      'Add the Ace of Hearts: 180 HP and 40 damage.',
    );
  });

  test('Same, Plus and Combo appear only when they are on', () => {
    const added = (changes) => titlesOf('triad', changes).slice(titlesOf('triad').length);
    expect(titlesOf('triad').join()).not.toMatch(/Same|Plus|Combo/);
    expect(added({ plus: true })).toEqual(['Plus', 'Combo']);
    expect(added({ same: true, combo: false })).toEqual(['Same']);
    expect(captionsOf('triad', /Plus/, { plus: true })[0]).toContain('6+7=13 and 5+8=13');
    expect(captionsOf('triad', /Combo/, { plus: true })[1]).toContain('3 > 2');
  });

  test('under Reverse, the lower rank takes the card', () => {
    const inventions = ['reverse'];
    expect(captionsOf('triad', /turn/).at(-1)).toMatch(/^7 against 2/);
    expect(captionsOf('triad', /turn/, { inventions }).slice(2).join(' ')).toMatch(
      /Only a lower one wins\. 7 against 9/,
    );
    expect(captionsOf('triad', /Combo/, { inventions, plus: true })[1]).toContain('3 < 9');
  });

  test('a type wheel is drawn only if it changes the damage', () => {
    expect(captionsOf('colosseum', /wheel/, { weakness: 0 })).toEqual([
      '10 less damage to the next: Diamonds, Clubs, Hearts, Spades.',
    ]);
    expect(titlesOf('colosseum', { weakness: 0, resistance: 0 })).not.toContain('The type wheel');
  });

  test('an all-in takes the other card with it only if its bonus is enough', () => {
    expect(captionsOf('challenge', /All-in/).join(' ')).toMatch(/= 90.*the card that it beat/);
    expect(captionsOf('challenge', /All-in/, { allInBonus: 5 }).join(' ')).toMatch(
      /= 85.*rests\.$/,
    );
    expect(titlesOf('challenge', { allIn: false })).not.toContain('All-in');
  });

  test('two hits are shown only if the die can score them', () => {
    expect(captionsOf('carpet', /Hits/, { normalHitOn: 5 }).at(-1)).toMatch(/10 to 12 is two/);
    expect(captionsOf('carpet', /Hits/, { normalHitOn: 7 }).join()).not.toContain('two');
    expect(titlesOf('carpet', { generalCount: 0 })).not.toContain('Escorts');
  });

  test.each([{}, { damage: 'full', bonusBlocks: true }, { defence: 'suits', bonusHits: false }])(
    'Sky Ace’s example costs the life that the referee takes, under %j',
    (rules) => {
      const { attacker, target, hits, blocks, damage } = fightOf(
        rulesOf('sky-ace', rules) as never,
      );
      const [played, blocked] = [hits.cards.map(codeOf), blocks.cards.map(codeOf)];
      const board = { '0,-1': { card: 'KC' }, '1,0': { card: codeOf(target.card), owner: 1 } };
      const seats = [
        { hero: HEROES[0], at: '0,-1', hand: [codeOf(attacker.card), ...played] },
        { hero: HEROES[1], at: '1,0', hand: blocked },
      ];
      const match = createMatch({
        game: 'sky-ace',
        rules,
        position: { origin: 'red', board, seats },
      });
      match.play(`move ${codeOf(attacker.card)} 0,0`);
      match.play(`attack 1 ${played.join(' ')}`);
      match.play(`block ${blocked.join(' ')}`);
      expect(match.view(0).seats[1].life).toBe(6 - damage);
      expect(captionsOf('sky-ace', /Hits/, rules).at(-1)).toContain(`loses ${damage} life`);
    },
  );
});
