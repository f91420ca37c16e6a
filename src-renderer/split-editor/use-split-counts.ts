import { computed, type Ref, watch } from 'vue';
import type { SplitCounts } from '../../src-shared/ipc/live-counts.ts';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import { caseOf, type SplitDraft } from './split-draft.ts';
import { stable } from './stable.ts';
import type { Input } from './use-input.ts';

/** A pass over the whole input waits for a pause in the typing. */
const PAUSE_MILLISECONDS = 150;

export interface DraftCounts extends SplitCounts {
  /** The draft's case behind each of `cases`, which are only the valid ones. */
  readonly ids: readonly number[];
}

interface LiveCounts {
  readonly counts: Readonly<Ref<DraftCounts | undefined>>;
  /** Set while the whole input is being counted. */
  readonly progress: Readonly<Ref<{ share?: number } | undefined>>;
  readonly error: Readonly<Ref<string | undefined>>;
}

/** Counts on a sample at each change, and then on every row. Names play no part, so renaming counts nothing again. */
export function useSplitCounts(draft: () => SplitDraft, input: Input): LiveCounts {
  const asked = stable(() => {
    const { name, type, match, onNull, onError, onTruncation, cases: all } = draft();
    const valid = all.filter((_, index) => input.checked.value[index]);
    const cases = valid.map((each) => ({ ...caseOf(each), output: String(each.id) }));
    const split = { name, type, match, onNull, onError, onTruncation, cases };
    const point = input.isSampled.value ? input.point.value : undefined;
    return point && { request: { ...point, split }, ids: valid.map(({ id }) => id) };
  });
  const sample = useLatest(
    () => asked.value,
    async ({ request, ids }, options) => ({ ...(await api.preview.countSample(request, options)), ids }),
  );
  const hasMore = computed(() => sample.result.value?.isComplete === false);
  const whole = useLatest<NonNullable<typeof asked.value>, DraftCounts, SplitCounts>(
    () => (hasMore.value ? asked.value : undefined),
    async ({ request, ids }, options) => ({ ...(await api.preview.countAll(request, options)), ids }),
    { debounce: PAUSE_MILLISECONDS },
  );
  watch(whole.result, (counts) => counts && input.confirm(counts.columns));

  return {
    counts: computed(() => (whole.isLoading.value ? undefined : whole.result.value) ?? sample.result.value),
    progress: computed(() => (whole.isLoading.value ? { share: whole.progress.value?.share } : undefined)),
    error: computed(() => sample.error.value ?? (whole.isLoading.value ? undefined : whole.error.value)),
  };
}
