import type { ReactNode } from 'react';
import { encodingName, ENCODINGS } from '../../../collection/import/encodings.ts';
import { Chips } from '../../parts/fields.tsx';
import { Select } from '../../parts/Select.tsx';
import styles from './ImportDialog.module.css';
import type { Choices, Found } from './reader.worker.ts';

interface LayoutProps {
  readonly found: Found;
  readonly choices: Choices;
  readonly onChoose: (choices: Choices) => void;
}

/** Where the toys are in a file. Each choice here starts the columns afresh. */
export function Layout({ found, choices, onChoose }: LayoutProps): ReactNode {
  const { sheetNames, topRows, encoding, reading } = found;
  const headers = topRows.map(({ number, text }) => ({
    value: String(number),
    label: `Row ${number}: ${text}`,
  }));
  return (
    <>
      {sheetNames.length > 1 && (
        <Chips
          label="Sheet"
          choices={sheetNames.map((label, sheet) => ({ value: String(sheet), label }))}
          value={String(choices.sheet)}
          onChange={(sheet) => onChoose({ sheet: Number(sheet) })}
        />
      )}
      <div className={styles.layout}>
        {headers.length > 0 && (
          <Captioned caption="Header row">
            <Select
              label="Header row"
              choices={[{ value: 'none', label: 'None' }, ...headers]}
              value={String(reading.headerRow ?? 'none')}
              onChange={(row) =>
                onChoose({
                  sheet: choices.sheet,
                  encoding: choices.encoding,
                  header: row === 'none' ? row : Number(row),
                })
              }
            />
          </Captioned>
        )}
        {encoding && <EncodingMenu value={encoding} onChoose={onChoose} />}
      </div>
    </>
  );
}

const ENCODING_CHOICES = ENCODINGS.map(({ id }) => ({ value: id, label: encodingName(id) }));

export function EncodingMenu(props: { value: string } & Pick<LayoutProps, 'onChoose'>): ReactNode {
  return (
    <Captioned caption="Encoding">
      <Select<string>
        label="Encoding"
        choices={ENCODING_CHOICES}
        value={props.value}
        onChange={(encoding) => props.onChoose({ sheet: 0, encoding })}
      />
    </Captioned>
  );
}

function Captioned({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.listing}>
      <strong aria-hidden>{caption}</strong>
      {children}
    </div>
  );
}
