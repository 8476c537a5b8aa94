import { useState } from 'react';

/** What a value was before it last changed, or the value itself if it never has. */
export function usePrevious<T>(value: T): T {
  const text = JSON.stringify(value);
  const [seen, setSeen] = useState({ text, value, previous: value });
  if (seen.text === text) return seen.previous;
  setSeen({ text, value, previous: seen.value });
  return seen.value;
}
