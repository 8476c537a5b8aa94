import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { must } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { inventionsIn } from '../../engine/invention.ts';
import type { Rules } from '../../engine/options.ts';
import { resolveRules } from '../../engine/rules.ts';
import { allGames, findGame } from '../../games/catalogue.ts';
import {
  originSlot,
  titleOf,
  useKnownRules,
  useLinkedRules,
  useMakersCredit,
} from '../house-rules/naming.ts';
import { usePictures } from '../house-rules/pictures.ts';
import { PresetChips, type RulesProps } from '../house-rules/PresetChips.tsx';
import { RulesForm } from '../house-rules/RulesForm.tsx';
import { useSavedRules } from '../house-rules/saved.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { messageOf } from '../parts/error-message.ts';
import { Chips, Field, Toggle } from '../parts/fields.tsx';
import { Notice } from '../parts/Page.tsx';
import { CARDS, pagesOf } from './CutOuts.tsx';
import { PaperInvention } from './PaperInvention.tsx';
import { PictureSheet } from './PictureSheet.tsx';
import { Printer } from './Printer.tsx';
import { RuleSheet } from './RuleSheet.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { sheetsOf } from './sheets.ts';

interface PrintRulesProps {
  readonly linkedGame?: Game;
  /** House rules for that game. */
  readonly link?: string;
}

interface Terms {
  readonly game: Game;
  readonly rules: Rules;
}

export function PrintRules({ linkedGame = must(allGames()[0]), link }: PrintRulesProps): ReactNode {
  const linked = useLinkedRules(linkedGame, link);
  const [terms, setTerms] = useState<Terms>({ game: linkedGame, rules: linked.rules });
  const [withPictures, setWithPictures] = useState(true);
  const [withPieces, setWithPieces] = useState(true);
  const [withMap, setWithMap] = useState(true);
  const [withCards, setWithCards] = useState(true);
  const [withScores, setWithScores] = useState(false);
  const [changing, setChanging] = useState(false);
  const { game, rules } = terms;
  const setRules = (next: Rules): void => setTerms({ game, rules: next });
  const { map, pieces } = sheetsOf(game);
  const problem = problemWith(terms);
  const name = titleOf(useKnownRules(game)(rules));
  const credit = useMakersCredit(game, rules);
  const drawn = usePictures(game);
  const pictures = drawn.value?.(rules) ?? [];
  const isLoading = !drawn.value && !drawn.problem;

  const pages = [<RuleSheet key="rules" {...{ game, rules, name, credit }} />];
  if (pictures.length > 0 && withPictures) {
    pages.push(<PictureSheet key="pictures" {...{ game, rules, pictures }} />);
  }
  const hasMap = map?.isNeeded(rules) ?? false;
  if (map && hasMap && withMap) pages.push(<map.Page key="map" rules={rules} />);
  if (pieces && withPieces) pages.push(<pieces.Page key="pieces" rules={rules} />);
  if (withScores) pages.push(<ScoreSheet key="scores" {...{ game, rules, name }} />);
  const cards = inventionsIn(rules).map((invention) => (
    <PaperInvention key={invention.id} game={game} invention={invention} />
  ));
  const cardPages = withCards ? pagesOf(CARDS, cards) : [];

  return (
    <Printer pages={problem === undefined && !isLoading ? [...pages, ...cardPages] : []}>
      <Chips
        label="Game"
        choices={allGames().map(({ id, name }) => ({ value: id, label: name }))}
        value={game.id}
        onChange={(id) => setTerms({ game: findGame(id), rules: resolveRules(findGame(id)) })}
      />
      {pictures.length > 0 && (
        <Field label="Pictures">
          <Toggle label="Pictures" value={withPictures} onChange={setWithPictures} />
        </Field>
      )}
      {drawn.problem && <Notice>The pictures could not be loaded. {drawn.problem}</Notice>}
      {hasMap && (
        <Field label="Map">
          <Toggle label="Map" value={withMap} onChange={setWithMap} />
        </Field>
      )}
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
      <Field label="Score sheet">
        <Toggle label="Score sheet" value={withScores} onChange={setWithScores} />
      </Field>
      <h2>House rules</h2>
      <SavedRules game={game} rules={rules} onChange={setRules} />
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

function SavedRules({ game, rules, onChange }: RulesProps): ReactNode {
  const saved = useSavedRules(game);
  const { set, version } = useKnownRules(game)(rules);
  if (saved.length === 0) return null;

  const choose = (id: string): void => {
    const { name, rules: chosen } = must(saved.find((each) => each.id === id));
    originSlot(game).keep({ name, rules: chosen });
    onChange(chosen);
  };
  return (
    <Chips
      label="Your saved rules"
      choices={saved.map(({ id, name }) => ({ value: id, label: name }))}
      value={version === set?.inUse ? set?.id : undefined}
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
