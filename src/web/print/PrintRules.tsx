import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { changesIn } from '../../engine/house-rules.ts';
import { inventionsIn } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { allGames, findGame } from '../../games/catalogue.ts';
import { PresetChips } from '../house-rules/PresetChips.tsx';
import { rulesFromLink } from '../house-rules/rules-link.ts';
import { RulesForm } from '../house-rules/RulesForm.tsx';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { messageOf } from '../parts/error-message.ts';
import { Chips, Field, Toggle } from '../parts/fields.tsx';
import { Notice } from '../parts/Page.tsx';
import { houseRulesShelf } from '../storage/house-rules.ts';
import { useShelf } from '../storage/shelf.ts';
import { CARDS, pagesOf } from './CutOuts.tsx';
import { PaperInvention } from './PaperInvention.tsx';
import { Printer } from './Printer.tsx';
import { RuleSheet } from './RuleSheet.tsx';
import { sheetsOf } from './sheets.ts';

interface PrintRulesProps {
  readonly linkedGame?: Game;
  /** House rules for that game. */
  readonly link?: string;
}

interface Terms {
  readonly game: Game;
  readonly rules: Rules;
  /** What the family calls these rules. */
  readonly name?: string;
}

export function PrintRules({ linkedGame = must(allGames()[0]), link }: PrintRulesProps): ReactNode {
  const [terms, setTerms] = useState<Terms>(() => ({
    game: linkedGame,
    ...rulesFromLink(linkedGame, link),
  }));
  const [withPieces, setWithPieces] = useState(true);
  const [withCards, setWithCards] = useState(true);
  const [changing, setChanging] = useState(false);
  const { game, rules } = terms;
  const setRules = (next: Rules): void => setTerms({ game, rules: next });
  const { pieces } = sheetsOf(game);
  const problem = problemWith(terms);

  const pages = [<RuleSheet key="rules" {...terms} />];
  if (pieces && withPieces) pages.push(<pieces.Page key="pieces" rules={rules} />);
  const cards = inventionsIn(rules).map((invention) => (
    <PaperInvention key={invention.id} game={game} invention={invention} />
  ));
  const cardPages = withCards ? pagesOf(CARDS, cards) : [];

  return (
    <Printer pages={problem === undefined ? [...pages, ...cardPages] : []}>
      <Chips
        label="Game"
        choices={allGames().map(({ id, name }) => ({ value: id, label: name }))}
        value={game.id}
        onChange={(id) => setTerms({ game: findGame(id), rules: resolveRules(findGame(id)) })}
      />
      {pieces && (
        <Field label={pieces.name}>
          <Toggle label={pieces.name} value={withPieces} onChange={setWithPieces} />
        </Field>
      )}
      {cards.length > 0 && (
        <Field label="Invention cards">
          <Toggle label="Invention cards" value={withCards} onChange={setWithCards} />
        </Field>
      )}
      <h2>House rules</h2>
      <SavedRules terms={terms} onChange={setTerms} />
      <PresetChips game={game} rules={rules} onChange={setRules} />
      <Button onClick={() => setChanging(true)}>
        <SlidersHorizontal /> Change the rules
      </Button>
      {problem && <Notice>{problem}</Notice>}
      {changing && (
        <Dialog title={`House rules for ${game.name}`} onClose={() => setChanging(false)}>
          <RulesForm game={game} rules={rules} onChange={setRules} />
        </Dialog>
      )}
    </Printer>
  );
}

function SavedRules(props: { terms: Terms; onChange: (terms: Terms) => void }): ReactNode {
  const { game, name } = props.terms;
  const saved = [...(useShelf(houseRulesShelf) ?? [])].filter(([, set]) => set.game === game.id);
  if (saved.length === 0) return null;

  const choose = (id: string): void => {
    const set = must(new Map(saved).get(id));
    props.onChange({ game, rules: { ...resolveRules(game), ...changesIn(set) }, name: set.name });
  };
  return (
    <Chips
      label="Your saved rules"
      choices={saved.map(([id, set]) => ({ value: id, label: set.name ?? 'Unnamed' }))}
      value={saved.find(([, set]) => name !== undefined && set.name === name)?.[0]}
      onChange={choose}
    />
  );
}

/** Each value is in range, but together they may be impossible. */
function problemWith({ game, rules }: Terms): string | undefined {
  try {
    resolveRules(game, undefined, rules);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
