import { must } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { inventionsIn } from '../../../engine/invention.ts';
import { sameValue, type Option, type Rules } from '../../../engine/options.ts';
import { roundText } from '../../../lab/wording.ts';
import { inventionText, valueText } from '../../house-rules/rules-text.ts';
import { fingerprint } from '../../../collection/fingerprint.ts';
import type { KeptFigure } from '../../storage/runs/results.ts';

export interface Cell {
  readonly text: string;
  /** A figure's likely range. */
  readonly range?: string;
  /** How it stands to the first column: a rule that differs, or a figure clearly above or below. */
  readonly mark?: 'differs' | 'higher' | 'lower';
}

export interface ComparedRow {
  readonly label: string;
  readonly cells: readonly Cell[];
}

const NONE: Cell = { text: '–' };

/** A row for each option and invention that is not the same in all of them. */
export function ruleRows(game: Game, all: readonly Rules[]): ComparedRow[] {
  const first = must(all[0]);
  const options = Object.entries<Option>(game.options).map(([name, option]) => ({
    label: option.label,
    cells: all.map((rules) =>
      cellOf(valueText(option, must(rules[name])), !sameValue(first[name], must(rules[name]))),
    ),
  }));
  const byId = new Map(all.flatMap(inventionsIn).map((invention) => [invention.id, invention]));
  const inventions = [...byId].map(([id, latest]) => {
    const forms = all.map((rules) => inventionsIn(rules).find((one) => one.id === id));
    const prints = forms.map((form) => form && fingerprint(form));
    const distinct = [...new Set(prints.filter(Boolean))];
    const textOf = (print: string): string =>
      distinct.length > 1 ? `form ${distinct.indexOf(print) + 1}` : 'in';
    return {
      label: distinct.length > 1 ? latest.name : inventionText(latest),
      cells: prints.map((print) => cellOf(print ? textOf(print) : 'out', print !== prints[0])),
    };
  });
  return [...options, ...inventions].filter(({ cells }) => cells.some(({ mark }) => mark));
}

function cellOf(text: string, differs: boolean): Cell {
  return differs ? { text, mark: 'differs' } : { text };
}

/** A row for each figure. A version with no figures yet has an empty list. */
export function figureRows(
  all: readonly (readonly KeptFigure[])[],
): (ComparedRow & { id: string })[] {
  const labels = new Map(all.flat().map(({ id, label }) => [id, label]));
  return [...labels].map(([id, label]) => {
    const figures = all.map((each) => each.find((figure) => figure.id === id));
    return {
      id,
      label,
      cells: figures.map((figure) => (figure ? figureCell(figure, figures[0]) : NONE)),
    };
  });
}

function figureCell({ value, interval, unit }: KeptFigure, first: KeptFigure | undefined): Cell {
  const [low, high] = interval;
  const ends = interval.map((end) => roundText(end, unit).replace('%', ''));
  const cell = {
    text: roundText(value, unit),
    range: ends[0] === ends[1] ? undefined : ends.join('–'),
  };
  if (first && low > first.interval[1]) return { ...cell, mark: 'higher' };
  return first && high < first.interval[0] ? { ...cell, mark: 'lower' } : cell;
}
