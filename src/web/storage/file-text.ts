import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** UTF-8, or UTF-16 with its mark, as Notepad writes it. `Blob.text` knows only the first. */
export async function textOf(file: Blob): Promise<string> {
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}
