import { wrap, type Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../parts/error-message.ts';
import { checkInPlace } from '../../storage/file-kinds.ts';
import { NOT_LOADED, startReader } from './reader.ts';
import type { Answer, Choices, Reader } from './reader.worker.ts';
import type { RememberedColumns } from './remembered.ts';
import { columnsShelf } from './shelf.ts';
import type { Source } from './use-drop-and-paste.ts';

interface Answered {
  readonly answer: Answer;
  /** What it answers. While newer choices are being read, the last answer stands. */
  readonly choices?: Choices;
}

/** Another of our files would pass for a list of odd toys. */
function refusalOf(source: Source): Promise<Answer | undefined> {
  return checkInPlace(new Blob([source]), 'toys').then(
    () => undefined,
    (error: unknown) => ({ refusal: messageOf(error) }),
  );
}

/** Reads in a worker, so that no file can freeze the page and closing the dialog calls it off. */
export function useReading(source: Source, choices: Choices): Answered | undefined {
  const [answered, setAnswered] = useState<Answered>();
  const reader = useRef<Remote<Reader>>(null);

  useEffect(() => {
    const worker = startReader();
    worker.addEventListener('error', () => setAnswered({ answer: { refusal: NOT_LOADED } }));
    reader.current = wrap<Reader>(worker);
    return () => worker.terminate();
  }, []);

  useEffect(() => {
    let isLatest = true;
    const answerIt = async (): Promise<void> => {
      // The page says when storage cannot be read. The file can still be looked at.
      const memories = await columnsShelf.all().catch(() => new Map<string, RememberedColumns>());
      const answer =
        (await refusalOf(source)) ?? (await reader.current?.read(source, choices, memories));
      if (answer && isLatest) setAnswered({ answer, choices });
    };
    void answerIt();
    return () => {
      isLatest = false;
    };
  }, [source, choices]);

  return answered;
}
