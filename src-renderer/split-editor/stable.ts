import { computed, type ComputedRef } from 'vue';

/** A computed value that changes only when its JSON does, so that an equal request is not asked again. */
export function stable<Value>(getter: () => Value): ComputedRef<Value> {
  return computed((before) => {
    const next = getter();
    return JSON.stringify(next) === JSON.stringify(before) ? (before as Value) : next;
  });
}
