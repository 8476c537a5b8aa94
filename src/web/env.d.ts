/// <reference types="vite/client" />

interface ImportMetaEnv {
  /** From scripts/play-code.ts. */
  readonly PLAY_CODE?: string;
}

declare module 'virtual:icon-names' {
  const names: readonly string[];
  export default names;
}

declare module 'virtual:game-boxes' {
  const boxes: readonly import('./home/GameBox.tsx').BoxFacts[];
  export default boxes;
}
