import type { Chart } from './charts.ts';
import type { Findings } from './findings.ts';
import { layOut, type LaidOut } from './laid-out.ts';
import type { TextTable } from './layout.ts';
import { REPORT_STYLE } from './report-style.ts';

/** Gives a chart as SVG text. It needs a document, which the lab does not have. */
type Draw = (chart: Chart, width: number) => string;

/** The page has no script to redraw a chart, so each comes in two sizes. */
const CHART_WIDTHS = { wide: 680, narrow: 340 };
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

function tagged(tag: string, texts: readonly string[], attributes = ''): string {
  return texts.map((text) => `<${tag}${attributes}>${escaped(text)}</${tag}>`).join('');
}

function section(title: string, body: string): string {
  return `<section>${tagged('h2', [title])}${body}</section>`;
}

function tableHtml({ head, rows }: Omit<TextTable, 'title'>): string {
  const lines = rows.map(
    (row) =>
      `<tr>${tagged('th', row.slice(0, 1), ' scope="row"')}${tagged('td', row.slice(1))}</tr>`,
  );
  const top = `<thead><tr>${tagged('th', head, ' scope="col"')}</tr></thead>`;
  return `<table>${top}<tbody>${lines.join('\n')}</tbody></table>`;
}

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
    tagged('h1', [heading]),
    tagged('p', rulesLines),
    section('In short', `<ul>${tagged('li', sentences)}</ul>`),
    ...charts.map((chart) => chartHtml(chart, draw)),
    ...tables.map((table) => section(table.title, tableHtml(table))),
    section('How to read this', `<ul>${tagged('li', notes)}</ul>`),
    ...failuresHtml(laidOut),
    rulesHtml(laidOut),
    section('To repeat it', tagged('pre', [command])),
  ];
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${tagged('title', [heading])}
<style>${REPORT_STYLE}</style>
</head>
<body><main>
${parts.join('\n')}
</main></body>
</html>
`;
}
