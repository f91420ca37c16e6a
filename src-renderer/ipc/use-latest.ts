import { onWatcherCleanup, type Ref, shallowRef, watch } from 'vue';
import { messageOf } from '../../src-shared/user-error.ts';
import type { CallOptions } from './api.ts';

interface Latest<Result, Progress> {
  /** The last answer. It stays while the next loads, so that the screen does not flicker. */
  result: Readonly<Ref<Result | undefined>>;
  progress: Readonly<Ref<Progress | undefined>>;
  error: Readonly<Ref<string | undefined>>;
  isLoading: Readonly<Ref<boolean>>;
  refresh: () => void;
}

/**
 * Loads again whenever something that `request` reads changes, and asks nothing while it gives undefined.
 * The call before is cancelled and its answer dropped, as it is when the component goes.
 */
export function useLatest<Request, Result, Progress = never>(
  request: () => Request | undefined,
  load: (request: Request, options: CallOptions<Progress>) => Promise<Result>,
  { debounce = 0 } = {},
): Latest<Result, Progress> {
  const result = shallowRef<Result>();
  const progress = shallowRef<Progress>();
  const error = shallowRef<string>();
  const isLoading = shallowRef(false);
  const refreshes = shallowRef(0);

  async function ask(asked: Request, signal: AbortSignal): Promise<void> {
    const onProgress = (value: Progress): void => {
      if (!signal.aborted) progress.value = value;
    };
    const [answer] = await Promise.allSettled([load(asked, { signal, onProgress })]);
    if (signal.aborted) return;
    result.value = answer.status === 'fulfilled' ? answer.value : undefined;
    error.value = answer.status === 'rejected' ? messageOf(answer.reason) : undefined;
    isLoading.value = false;
  }

  watch(
    [request, refreshes],
    ([asked]) => {
      progress.value = undefined;
      isLoading.value = asked !== undefined;
      if (asked === undefined) {
        result.value = error.value = undefined;
        return;
      }
      const controller = new AbortController();
      const timer = setTimeout(() => void ask(asked, controller.signal), debounce);
      onWatcherCleanup(() => {
        clearTimeout(timer);
        controller.abort();
      });
    },
    { immediate: true },
  );

  return { result, progress, error, isLoading, refresh: () => void refreshes.value++ };
}
