// Written by scripts/exhibits.js when the app is built.

declare module 'virtual:exhibits/*' {
  const exhibits: import('../systems/exhibits.ts').Exhibit[];
  export default exhibits;
}

declare module 'virtual:system-names' {
  const names: import('../systems/exhibits.ts').Named[];
  export default names;
}
