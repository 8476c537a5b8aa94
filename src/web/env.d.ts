/// <reference types="vite/client" />

declare module 'virtual:icon-names' {
  const names: readonly string[];
  export default names;
}

declare module 'virtual:game-boxes' {
  const boxes: readonly import('./home/GameBox.tsx').BoxFacts[];
  export default boxes;
}
