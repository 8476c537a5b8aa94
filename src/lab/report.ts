import type { Chart } from './charts.ts';
import type { Findings } from './findings.ts';
import { pageHtml, section, tableHtml, tagged } from './html.ts';
import { layOut, type LaidOut } from './laid-out.ts';

/** Gives a chart as SVG text. It needs a document, which the lab does not have. */
type Draw = (chart: Chart, width: number) => string;

/** The page has no script to redraw a chart, so each comes in two sizes. */
const CHART_WIDTHS = { wide: 680, narrow: 340 };

function chartHtml(chart: Chart, draw: Draw): string {
  const sizes = Object.entries(CHART_WIDTHS).map(
    ([size, width]) => `<div class="${size}">${draw(chart, width)}</div>`,
  );
  return section(chart.title, tagged('p', [chart.caption]) + sizes.join(''));
}

function rulesHtml({ inventions, options }: LaidOut): string {
  const table = `<details>${tagged('summary', [options.title])}${tableHtml(options)}</details>`;
  return section('The rules', tagged('p', inventions) + table);
}

function failuresHtml({ failures }: LaidOut): string[] {
  return failures.map(({ number, message, record }) =>
    section(
      `An error in game ${number}`,
      tagged('p', [message]) + tagged('pre', record ? [record] : []),
    ),
  );
}

export function reportHtml(findings: Findings, command: string, draw: Draw): string {
  return reportPage(layOut(findings, command), draw);
}

/** One page that needs no other file, no script and no network. */
export function reportPage(laidOut: LaidOut, draw: Draw): string {
  const { heading, rulesLines, sentences, charts, tables, notes, command } = laidOut;
  const parts = [
    tagged('p', rulesLines),
    section('In short', `<ul>${tagged('li', sentences)}</ul>`),
    ...charts.map((chart) => chartHtml(chart, draw)),
    ...tables.map((table) => section(table.title, tableHtml(table))),
    section('How to read this', `<ul>${tagged('li', notes)}</ul>`),
    ...failuresHtml(laidOut),
    rulesHtml(laidOut),
    section('To repeat it', tagged('pre', [command])),
  ];
  return pageHtml(heading, parts);
}
