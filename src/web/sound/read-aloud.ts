import { useEffect } from 'react';
import { settings, useSettings } from '../storage/settings.ts';

export const canReadAloud = typeof speechSynthesis !== 'undefined';

let speaking: SpeechSynthesisUtterance | undefined;

/** iOS lets a page speak only after it has spoken once during a tap. This says nothing, in one. */
export function wakeSpeechOnTap(): void {
  if (!canReadAloud) return;
  const wake = (): void => {
    if (!settings.get().readAloud) return;
    window.removeEventListener('click', wake);
    speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  };
  // It hears a tap last, so the tap that turns Read aloud on will do.
  window.addEventListener('click', wake);
}

/** Speaks `text` whenever it changes, if Read aloud is on. */
export function useReadAloud(text: string | null): void {
  const { readAloud } = useSettings();

  useEffect(() => {
    if (!readAloud || !canReadAloud || !text) return undefined;
    const speech = new SpeechSynthesisUtterance(text);
    speech.lang = 'en-GB';
    speech.rate = 0.95;
    speaking = speech;
    speechSynthesis.cancel();
    speechSynthesis.speak(speech);
    return () => {
      if (speaking === speech) speechSynthesis.cancel();
    };
  }, [text, readAloud]);
}
