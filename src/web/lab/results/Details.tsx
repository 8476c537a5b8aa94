import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  notesOf,
  rulesLinesOf,
  tablesOf,
  type Findings,
  type TextTable,
} from '../../../lab/index.ts';
import { reportHtml } from '../../../lab/report.ts';
import { Button } from '../../parts/Button.tsx';
import { variables } from '../../parts/css-variables.ts';
import { download } from '../../parts/download.ts';
import { Aside, Notice, Panel, Row } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { Disclosure } from '../../parts/Disclosure.tsx';
import type { LabRun } from '../lab-run.ts';
import styles from './Details.module.css';

interface DetailsProps {
  readonly run: LabRun;
  readonly findings: Findings;
}

export function Details({ run, findings }: DetailsProps): ReactNode {
  const { problem, busy, attempt } = useAttempts();
  const command = run.commandFor(findings);
  const fileName = `${findings.trial.game.id}-${findings.kind}`;
  const saveReport = async (): Promise<void> => {
    const { draw } = await import('./draw.ts');
    const report = reportHtml(findings, command, (chart, width) => draw(chart, width).outerHTML);
    download(`${fileName}.html`, report, 'text/html');
  };

  return (
    <Panel title="The details">
      <Disclosure title="Every figure">
        <FiguresTables findings={findings} />
      </Disclosure>
      <Disclosure title="How it was worked out">
        <ul className={styles.notes}>
          {[...rulesLinesOf(findings), ...notesOf(findings)].map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </Disclosure>
      <Disclosure title="The command that repeats it">
        <Aside>It plays the very same games, in a terminal.</Aside>
        <textarea
          className={styles.command}
          aria-label="Command"
          readOnly
          rows={4}
          value={command}
          onFocus={({ target }) => target.select()}
        />
      </Disclosure>
      <Row>
        <Button disabled={busy} onClick={() => attempt(saveReport())}>
          <Download /> The report, as one page
        </Button>
        <Button onClick={() => download(`${fileName}.csv`, run.csv(), 'text/csv')}>
          <Download /> Every game, as CSV
        </Button>
      </Row>
      {problem && <Notice>{problem}</Notice>}
    </Panel>
  );
}

function FiguresTables({ findings }: { readonly findings: Findings }): ReactNode {
  return tablesOf(findings).map((table) => <FiguresTable key={table.title} {...table} />);
}

function FiguresTable({ title, head, rows }: TextTable): ReactNode {
  const widths = head.slice(1).map((heading) => (heading.startsWith('Likely') ? '5fr' : '3fr'));
  return (
    <table className={styles.table} style={variables({ widths: widths.join(' ') })}>
      <caption>{title}</caption>
      <thead>
        <tr>
          {head.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
