/** For when the control that has the keyboard is about to go. */
export function focusTable(piece?: string): void {
  const selector = piece === undefined ? '.surface' : `.piece[data-piece="${CSS.escape(piece)}"]`;
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
}

/** Tabbing there from a piece would pick up every other piece on the way. */
export function focusSheet(): void {
  document.querySelector<HTMLElement>('.umpire-actions button')?.focus();
}
