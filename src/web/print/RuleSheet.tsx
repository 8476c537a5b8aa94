import type { ReactNode } from 'react';
import type { Game } from '../../engine/game.ts';
import { inventionsIn, optionsIn, withInventions } from '../../engine/invention.ts';
import { applies, type Rules } from '../../engine/options.ts';
import {
  hasDepartures,
  hasRulings,
  rule,
  type Entry,
  type Rulebook,
} from '../../engine/rulebook.ts';
import { changedRules, findOption, matchingPreset } from '../../engine/rules.ts';
import { INVENTIONS_CHAPTER } from '../../inventions/inventive-game.ts';
import { changesText } from '../house-rules/rules-text.ts';
import { variables } from '../parts/css-variables.ts';
import { RulebookTable } from '../house-rules/Rulebook.tsx';
import { coverOf } from '../tables/index.ts';
import { FitText } from './FitText.tsx';
import styles from './RuleSheet.module.css';
import { sheetsOf } from './sheets.ts';

const OURS = '†';
const DEPARTS = '‡';
/** As in "Knockback:" or "Follow (free):", which the eye hunts for in mid-game. */
const LEAD_WORDS = /^[\w-]+(?: \w+)?(?: \([^)]+\))?:/;
/** In letters. More would shrink the whole sheet's type too far. */
const MOST_INVENTED = 3000;

interface RuleSheetProps {
  readonly game: Game;
  readonly rules: Rules;
  /** What the family calls these rules. */
  readonly name?: string;
  /** The sentence that credits their maker. */
  readonly credit?: string;
}

/** A game on one page. The house rules are written into its sentences, and listed at the top. */
export function RuleSheet({ game, rules, name, credit }: RuleSheetProps): ReactNode {
  const sheets = sheetsOf(game);
  const chapters = chaptersOf(game, rules);
  const { min, max } = game.seats;

  return (
    <article className={styles.sheet} style={variables({ colour: coverOf(game).colour })}>
      <header>
        <h2>{game.name}</h2>
        <p>
          {min === max ? min : `${min} to ${max}`} players · about {game.minutes} minutes
        </p>
      </header>
      <FitText points={13} className={styles.columns}>
        <div className={styles.box}>
          {sheets.needs && (
            <p>
              <strong>You need</strong> {sheets.needs(rules)}
            </p>
          )}
          <HouseRules game={game} rules={rules} name={name} />
        </div>
        {chapters.map(({ title, entries }) => (
          <section key={title}>
            <h3>{title}</h3>
            {entries.map((entry, index) => (
              <SheetEntry key={index} entry={entry} />
            ))}
          </section>
        ))}
      </FitText>
      <footer>
        {game.credit} {credit && <strong>{credit} </strong>}
        {hasRulings(chapters) &&
          `${OURS} marks a ruling of Homebrawl’s, where the author is silent or the text is lost.`}{' '}
        {hasDepartures(chapters) && `${DEPARTS} marks a change from what the author wrote.`}
      </footer>
    </article>
  );
}

/** The game's book for paper, and then its inventions: in full if the page has room for them. */
function chaptersOf(game: Game, rules: Rules): Rulebook {
  const whole = game.rulebook(rules);
  const invented = whole.find(({ title }) => title === INVENTIONS_CHAPTER);
  const own = sheetsOf(game).rulebook?.(rules) ?? whole;
  if (!invented || inventionsIn(rules).length === 0) return own;

  const letters = invented.entries.map((entry) => ('text' in entry ? entry.text : '')).join('');
  const told = letters.length > MOST_INVENTED ? [rule('Each is on its card.')] : invented.entries;
  const entries = [...told, rule('Where an invention differs from the rules above, it wins.')];
  return [...own.filter((chapter) => chapter !== invented), { ...invented, entries }];
}

function HouseRules({ game, rules, name }: RuleSheetProps): ReactNode {
  const { screenOnly = [] } = sheetsOf(game);
  const changes = Object.entries(changedRules(game, rules)).filter(
    ([option]) => !screenOnly.includes(option) && applies(findOption(game, option), rules),
  );
  const text = changesText(game, withInventions(Object.fromEntries(changes), inventionsIn(rules)));
  if (text === '') return null;

  const preset = changes.length > 0 ? matchingPreset(game, optionsIn(rules)) : undefined;
  const title = name ?? preset?.name;
  return (
    <p>
      <strong>House rules{title && ` (${title})`}, written in below:</strong> {text}.
    </p>
  );
}

function SheetEntry({ entry }: { readonly entry: Entry }): ReactNode {
  if (entry.kind === 'table') return <RulebookTable {...entry} />;
  const lead = LEAD_WORDS.exec(entry.text)?.[0] ?? '';
  return (
    <p>
      {lead && <strong>{lead}</strong>}
      {entry.text.slice(lead.length)}
      {entry.ours && <span className={styles.ours}>{entry.departs ? DEPARTS : OURS}</span>}
    </p>
  );
}
