// Written by scripts/exhibits.js when the app is built.

declare module 'virtual:gallery' {
  type Text = import('../text/language.ts').Text;

  export interface Game {
    id: string;
    name: Text;
    /** `picture` is the address of an image. */
    firstBattle: { id: string; name: Text; minutes: number; picture: string };
  }

  export interface Family extends Game {
    summary: Text;
    versions: Game[];
  }

  const gallery: Family[];
  export default gallery;
}

declare module 'virtual:system-names' {
  const names: import('../systems/exhibits.ts').Named[];
  export default names;
}
