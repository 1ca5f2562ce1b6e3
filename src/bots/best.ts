/** The first of those that score highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let chosen: Item | undefined;
  let most = -Infinity;
  for (let index = 0; index < items.length; index++) {
    const item = items[index]!;
    const value = score(item);
    if (chosen !== undefined && value <= most) continue;
    chosen = item;
    most = value;
  }
  return chosen;
}

/** The few that score highest, the best first. */
export function bestFew<Item>(items: readonly Item[], count: number, score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: score(item) }))
    .sort((a, b) => b.value - a.value)
    .slice(0, count)
    .map(({ item }) => item);
}

/** Sorts in place, the best first and equals as they were. On a dozen items it is several times as quick as `sort`. */
export function bestFirst<Item extends { score: number }>(items: Item[]): Item[] {
  for (let sorted = 1; sorted < items.length; sorted++) {
    const item = items[sorted]!;
    let place = sorted;
    for (; place > 0 && items[place - 1]!.score < item.score; place--) items[place] = items[place - 1]!;
    items[place] = item;
  }
  return items;
}
