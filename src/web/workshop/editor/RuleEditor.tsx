import { useMemo, useState, type ReactNode } from 'react';
import type { Invention } from '../../../engine/invention.ts';
import { menuAt } from '../../../inventions/editing/menus.ts';
import type { Path } from '../../../inventions/phrases.ts';
import { treeOf } from '../../../inventions/read.ts';
import { clauseRuns, holderRuns, type Run } from '../../../inventions/sentence.ts';
import { Offer } from '../../parts/Offer.tsx';
import { isSameData } from '../../../collection/fingerprint.ts';
import { builtInFor, wordsOfGame, type Workbench } from '../workbench.ts';
import { MenuSheet } from './MenuSheet.tsx';
import { Sentences } from './Sentences.tsx';
import { sentenceQuestions, useMenus } from './use-menus.ts';

interface RuleEditorProps {
  readonly bench: Workbench;
  readonly invention: Invention;
  /** Nothing has been chosen yet, so it begins by asking who, when and what. */
  readonly isBlank: boolean;
  readonly onChange: (invention: Invention, amends?: boolean) => void;
}

/** The sentences, and whichever of their menus is open. */
export function RuleEditor({ bench, invention, isBlank, onChange }: RuleEditorProps): ReactNode {
  const { game } = bench;
  const vocabulary = wordsOfGame(game);
  const parsed = treeOf(vocabulary, invention);
  const questions = [...(bench.bearer ? [] : [['holder']]), ...sentenceQuestions(0)];
  const menus = useMenus(isBlank ? questions : []);
  const { path, isFresh = false } = menus.open ?? {};
  const menu = useMemo(() => path && menuAt(parsed, path, builtInFor(game)), [game, parsed, path]);
  const [reworded, setReworded] = useState<Invention>();

  const open = (at: Path): void => {
    const isNewSentence = at[1] === parsed.clauses.length;
    menus.show(isNewSentence ? sentenceQuestions(parsed.clauses.length, String(at[2])) : [at]);
  };
  const pick = (rough: Invention): void => {
    const tree = treeOf(vocabulary, rough);
    const result = tree.source;
    const isSweeping = path?.[0] === 'holder' || path?.[2] === 'when';
    setReworded(isSweeping && !isFresh && !keepsWords(invention, result) ? result : undefined);
    if (isFresh || !isSameData(result, invention)) onChange(result, isFresh && path?.[2] === 'do');
    menus.next(
      (at) => result.clauses.length > 0 && (at[2] === 'do' || menuAt(tree, at).choices.length > 1),
    );
  };
  const clause = path && parsed.clauses[Number(path[1])];
  const runs = clause ? clauseRuns(parsed, clause) : holderRuns(parsed);

  return (
    <>
      {isSameData(reworded?.clauses, invention.clauses) && (
        <Offer text="Some words did not fit there, so they changed too. Undo brings them back." />
      )}
      <Sentences parsed={parsed} bearer={bench.bearer?.name} onOpen={open} onChange={onChange} />
      {path && menu && (
        <MenuSheet
          key={path.join('.')}
          {...{ menu, path, isFresh }}
          runs={isFresh ? openingOf(runs, path) : runs}
          onPick={pick}
          onTurn={onChange}
          onOpen={open}
          onClose={menus.close}
        />
      )}
    </>
  );
}

/** While a new sentence waits for its step, only its moment has been chosen. */
function openingOf(runs: readonly Run[], path: Path): Run[] {
  const moment = runs.filter((run) => run.path?.[2] === 'when');
  return path[2] === 'do' && moment.length > 0 ? [...moment, { text: '…', path: null }] : [];
}

function keepsWords(before: Invention, after: Invention): boolean {
  const wordsIn = ({ clauses }: Invention): unknown =>
    clauses.map((clause) => ({ ...clause, when: undefined, marked: undefined }));
  return isSameData(wordsIn(before), wordsIn(after));
}
