/** The route for what somebody typed or pasted: a code, an invitation, or a link to a seat. */
export function routeOfTyped(typed: string): string | null {
  const [, linkedCode, pass] = /\/room\/(\w+)(?:\/([\w-]+))?/.exec(typed) ?? [];
  const code = linkedCode ?? typed.replace(/[^a-z0-9]/gi, '');
  if (code === '') return null;
  return pass === undefined ? `/room/${code}` : `/room/${code}/${pass}`;
}
