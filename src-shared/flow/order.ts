/**
 * Sorts `items` so that each follows those it `needs`, and otherwise keeps their order.
 * `stuck` holds the items that lie on a cycle or behind one.
 */
export function dependencyOrder<Item>(
  items: readonly Item[],
  needs: (item: Item) => readonly Item[],
): { ordered: Item[]; stuck: Item[] } {
  const ordered = new Set<Item>();
  const seen = new Set<Item>();
  // An explicit stack, so that a chain of any length cannot overflow the real one.
  const stack = items.toReversed();
  for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
    if (!seen.has(item)) {
      seen.add(item);
      stack.push(
        item,
        ...needs(item)
          .filter((needed) => !seen.has(needed))
          .reverse(),
      );
    } else if (needs(item).every((needed) => ordered.has(needed))) {
      ordered.add(item);
    }
  }
  return { ordered: [...ordered], stuck: items.filter((item) => !ordered.has(item)) };
}
