/** What is left of a pile when some items are taken out: one copy for each time that it is named. */
export function without<Item>(pile: readonly Item[], taken: readonly Item[]): Item[] {
  const left = pile.slice();
  for (const item of taken) {
    const index = left.indexOf(item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
