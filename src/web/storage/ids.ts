/** `crypto.randomUUID` is missing over plain HTTP, which is how phones reach a home server. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The id that something had elsewhere, if it is sound and nothing on this shelf has it. */
export async function freeId(
  shelf: { has(id: string): Promise<boolean> },
  wanted = '',
): Promise<string> {
  return /^[\w-]{1,64}$/.test(wanted) && !(await shelf.has(wanted)) ? wanted : newId();
}
