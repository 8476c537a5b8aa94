import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TextTable } from '../../../lab/index.ts';
import { reportPage } from '../../../lab/report.ts';
import { Button } from '../../parts/Button.tsx';
import { variables } from '../../parts/css-variables.ts';
import { download } from '../../parts/download.ts';
import { Aside, Notice, Panel, Row } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import type { Results } from '../../storage/runs/results.ts';
import type { KeptRun } from '../../storage/runs/shelf.ts';
import { Disclosure } from '../../parts/Disclosure.tsx';
import type { LiveRun } from '../runs/lab-run.ts';
import { whyNoReplays } from '../runs/today.ts';
import { CsvButton } from './CsvButton.tsx';
import styles from './Details.module.css';

interface DetailsProps {
  readonly run: KeptRun;
  readonly results: Results;
  readonly live: LiveRun | undefined;
}

export function Details({ run, results, live }: DetailsProps): ReactNode {
  const { problem, attempt } = useAttempts();
  const { tables, rulesLines, notes, command } = results;
  const fileName = `${run.experiment.game}-${run.experiment.kind}`;
  const isAsPlayed = whyNoReplays(run) === undefined;
  const hasRows = isAsPlayed && !results.problems;
  const saveReport = async (): Promise<void> => {
    const { draw } = await import('./draw.ts');
    const report = reportPage(results, (chart, width) => draw(chart, width).outerHTML);
    download(`${fileName}.html`, report, 'text/html');
  };

  return (
    <Panel title="The details">
      {tables.length > 0 && (
        <Disclosure title="Every figure">
          {tables.map((table, place) => (
            <FiguresTable key={place} {...table} />
          ))}
        </Disclosure>
      )}
      <Disclosure title="How it was worked out">
        <ul className={styles.notes}>
          {[...rulesLines, ...notes].map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </Disclosure>
      <Disclosure title="The command that repeats it">
        <Aside>
          {isAsPlayed ? 'It plays the very same games' : 'It asks the same question'}, in a
          terminal.
        </Aside>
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
        <Button onClick={() => attempt(saveReport())}>
          <Download /> The report, as one page
        </Button>
        {hasRows && <CsvButton {...{ run, results, live, attempt }} fileName={`${fileName}.csv`} />}
      </Row>
      {hasRows && !live && (
        <Aside>
          For the CSV the bots play the same games again, which takes as long as the run did.
        </Aside>
      )}
      {problem && <Notice>{problem}</Notice>}
    </Panel>
  );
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
