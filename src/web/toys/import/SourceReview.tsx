import { useState, type ReactNode } from 'react';
import type { Mapping, MappingQuestion } from '../../../collection/import/index.ts';
import { Button } from '../../parts/Button.tsx';
import { Field, Toggle } from '../../parts/fields.tsx';
import { Offer } from '../../parts/Offer.tsx';
import { Notice } from '../../parts/Page.tsx';
import { Columns } from './Columns.tsx';
import { Findings, type Outcome } from './Findings.tsx';
import styles from './ImportDialog.module.css';
import { EncodingMenu, Layout } from './Layout.tsx';
import type { Choices } from './reader.worker.ts';
import { remapped } from './remap.ts';
import type { Source } from './use-drop-and-paste.ts';
import { useReading } from './use-reading.ts';

/** What a file would give, with every choice about it. Nothing is kept until Import is tapped. */
export function SourceReview({ source, ...outcome }: Outcome & { source: Source }): ReactNode {
  const [choices, setChoices] = useState<Choices>({ sheet: 0 });
  const answered = useReading(source, choices);
  if (!answered) return <output className={styles.drop}>Reading…</output>;

  const { answer } = answered;
  if ('refusal' in answer) {
    const isChosen = choices.sheet > 0 || choices.header !== undefined || choices.mapping;
    return (
      <>
        <Notice>{answer.refusal}</Notice>
        {choices.encoding && <EncodingMenu value={choices.encoding} onChoose={setChoices} />}
        {isChosen && <Button onClick={() => setChoices({ sheet: 0 })}>Start again</Button>}
        <Button onClick={outcome.onBack}>Try another file</Button>
      </>
    );
  }
  const { reading, mapping } = answer;
  const map = (chosen: Mapping): void => setChoices({ ...choices, mapping: chosen });
  const isStale = answered.choices !== choices;

  return (
    <div className={styles.review} aria-busy={isStale}>
      <Layout found={answer} choices={choices} onChoose={setChoices} />
      {reading.question && (
        <Asking question={reading.question} onGuess={(guess) => map(withGuess(mapping, guess))} />
      )}
      {answer.isRemembered && (
        <Offer text="The columns are as you set them last time.">
          <Button onClick={() => map({})}>Forget that</Button>
        </Offer>
      )}
      <h3>Columns</h3>
      <Columns
        columns={reading.columns}
        onMap={(place, field) => {
          if (!isStale) map(remapped(mapping, reading.columns, place, field));
        }}
      />
      {reading.scaled !== undefined && (
        <Field label="Scale into range" help="Some numbers are too big, or not whole.">
          <Toggle
            label="Scale into range"
            value={reading.scaled}
            onChange={(scale) => setChoices({ ...choices, scale })}
          />
        </Field>
      )}
      <Findings key={answered.choices?.sheet} {...outcome} found={answer} isStale={isStale} />
    </div>
  );
}

/** A guess takes over the columns that it names. */
function withGuess(mapping: Mapping, guess: Mapping): Mapping {
  const taken = Object.values(guess).filter((column) => column !== null);
  const kept = Object.entries(mapping).filter(
    ([, column]) => column === null || !taken.includes(column),
  );
  return { ...Object.fromEntries(kept), ...guess };
}

function Asking(props: {
  question: MappingQuestion;
  onGuess: (guess: Mapping) => void;
}): ReactNode {
  const { cause, example } = props.question;
  return (
    <Offer text={`${cause} Choose what each column holds.`}>
      <Button onClick={() => props.onGuess(example)}>Start from a guess</Button>
    </Offer>
  );
}
