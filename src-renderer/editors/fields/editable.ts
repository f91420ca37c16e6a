import type { Ref } from 'vue';

/** `record` with one entry changed in its place; undefined takes the entry out. */
export function withKey<Whole extends object>(record: Whole | undefined, key: string, value: unknown): Whole {
  const entries = Object.entries({ ...record, [key]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Whole;
}

/** Lets `v-model` bind the keys of an immutable model: each assignment replaces the whole. */
export function editable<Whole extends object>(model: Ref<Whole>): Whole {
  return new Proxy({} as Whole, {
    get: (_, key) => model.value[key as keyof Whole],
    set(_, key: string, value) {
      model.value = withKey(model.value, key, value);
      return true;
    },
  });
}

/** A flow file leaves out a list or a record that holds nothing. */
export function unlessEmpty<Items extends object>(items: Items): Items | undefined {
  return Object.keys(items).length > 0 ? items : undefined;
}

/** `items` with the one at `from` moved to `to`. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}
