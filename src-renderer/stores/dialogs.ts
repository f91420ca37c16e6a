import { defineStore } from 'pinia';
import { type Component, shallowRef } from 'vue';

interface ShownDialog {
  key: number;
  component: Component;
  props: object;
  close: (result?: unknown) => void;
}

export const useDialogs = defineStore('dialogs', () => {
  const shown = shallowRef<readonly ShownDialog[]>([]);
  /** Kept by `UiDialog`, so it also counts dialogs that a template shows by itself. */
  const openCount = shallowRef(0);
  let lastKey = 0;

  /** Shows a component built on `UiDialog` until it emits `close`, and gives what that event carries. */
  function show<Result = void>(component: Component, props: object = {}): Promise<Result | undefined> {
    return new Promise((resolve) => {
      const key = ++lastKey;
      const close = (result?: unknown): void => {
        shown.value = shown.value.filter((dialog) => dialog.key !== key);
        resolve(result as Result);
      };
      shown.value = [...shown.value, { key, component, props, close }];
    });
  }

  return { shown, openCount, show };
});
