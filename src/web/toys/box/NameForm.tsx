import { useState, type ReactNode } from 'react';
import { tidyName } from '../../../collection/names.ts';
import { Button } from '../../parts/Button.tsx';
import { Notice } from '../../parts/Page.tsx';
import { useAttempts } from '../../parts/use-attempts.ts';
import { LONGEST_OWNER_NAME } from '../../storage/toys/shelves.ts';
import styles from './ToyBox.module.css';

interface NameFormProps {
  readonly start?: string;
  readonly action: string;
  readonly onName: (name: string) => Promise<unknown>;
}

export function NameForm({ start = '', action, onName }: NameFormProps): ReactNode {
  const [name, setName] = useState(start);
  const { busy, problem, attempt } = useAttempts();
  return (
    <form
      className={styles.nameForm}
      onSubmit={(event) => {
        event.preventDefault();
        attempt(onName(tidyName(name)));
      }}
    >
      <label>
        Whose toys are they?
        <input
          autoComplete="off"
          maxLength={LONGEST_OWNER_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <Button type="submit" look="primary" disabled={busy || tidyName(name) === ''}>
        {action}
      </Button>
      {problem && <Notice>{problem}</Notice>}
    </form>
  );
}
