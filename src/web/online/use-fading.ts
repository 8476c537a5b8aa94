import { useEffect, useState } from 'react';

/** True for a while after each change of `news`, but not for its first value. */
export function useFading(news: unknown, ms: number): boolean {
  const [faded, setFaded] = useState(news);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(news), ms);
    return () => clearTimeout(timer);
  }, [news, ms]);
  return news !== faded;
}
