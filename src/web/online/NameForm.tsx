import { useState, type ReactNode } from 'react';
import { Button } from '../parts/Button.tsx';
import fields from '../parts/fields.module.css';
import { Notice } from '../parts/Page.tsx';
import { useAttempts } from '../parts/use-attempts.ts';

interface NameFormProps {
  readonly placeholder: string;
  readonly action: string;
  readonly primary: boolean;
  readonly focused?: boolean;
  /** Gets the name trimmed, and perhaps empty. */
  readonly onSubmit: (name: string) => Promise<unknown>;
}

export function NameForm({
  placeholder,
  action,
  primary,
  focused,
  onSubmit,
}: NameFormProps): ReactNode {
  const [name, setName] = useState('');
  const { problem, busy, attempt } = useAttempts();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        attempt(onSubmit(name.trim()));
      }}
    >
      <div className={fields.inputRow}>
        <input
          aria-label="Name"
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- only when a tap has just asked for it
          autoFocus={focused}
          placeholder={placeholder}
          maxLength={24}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" look={primary ? 'primary' : 'plain'} disabled={busy}>
          {action}
        </Button>
      </div>
      {problem && <Notice>{problem}</Notice>}
    </form>
  );
}
