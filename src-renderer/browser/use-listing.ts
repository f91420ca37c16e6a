import { computed, onScopeDispose, type Reactive, reactive, type Ref, shallowRef, watch } from 'vue';
import { type Arrangement, type Listing, takesValue } from '../../src-shared/ipc/listing.ts';
import type { Pane } from '../../src-shared/ipc/subjects/browse.ts';
import { messageOf } from '../../src-shared/user-error.ts';
import type { RowSource } from '../grid/row-source.ts';
import { api, type CallOptions } from '../ipc/api.ts';
import { useRun } from '../stores/run.ts';

const UNARRANGED: Arrangement = { filters: [], search: '' };

/** One pane's rows, as the user has sorted and filtered them. */
export type PaneRows = Reactive<{
  pane: Pane;
  all: Readonly<Ref<Listing | undefined>>;
  shown: Readonly<Ref<Listing | undefined>>;
  source: Readonly<Ref<RowSource | undefined>>;
  arrangement: Readonly<Ref<Arrangement>>;
  /** Whether `shown` is yet to follow `arrangement`. */
  isBehind: Readonly<Ref<boolean>>;
  activity: Readonly<Ref<'reading' | 'arranging' | 'stopping' | undefined>>;
  error: Readonly<Ref<string | undefined>>;
  /** `lost`: the process that held the rows has gone. */
  staleness: Readonly<Ref<'changed' | 'lost' | undefined>>;
  load: (read: (options: CallOptions<Listing>) => Promise<Listing | undefined>) => Promise<void>;
  arrange: (next: Arrangement) => void;
  clear: () => void;
  stop: () => void;
}>;

/** A filter that still lacks its value does nothing. */
function inForce({ sort, filters, search }: Arrangement): Arrangement {
  return { sort, filters: filters.filter(({ test, value }) => value !== '' || !takesValue(test)), search };
}

const keyOf = (arrangement: Arrangement): string => JSON.stringify(inForce(arrangement));
const namesOf = (listing?: Listing): string => JSON.stringify(listing?.columns.map(({ name }) => name));

export function useListing(pane: Pane): PaneRows {
  const run = useRun();
  const all = shallowRef<Listing>();
  const arranged = shallowRef<{ listing: Listing; by: Arrangement }>();
  const arrangement = shallowRef(UNARRANGED);
  const activity = shallowRef<PaneRows['activity']>();
  const error = shallowRef<string>();
  const staleness = shallowRef<PaneRows['staleness']>();
  const shown = computed(() => arranged.value?.listing ?? all.value);
  const applied = computed(() => arranged.value?.by ?? UNARRANGED);
  const isBehind = computed(() => keyOf(arrangement.value) !== keyOf(applied.value));
  let controller = new AbortController();
  let turn = 0;

  /** Only the latest piece of work has a say. */
  async function work(
    kind: PaneRows['activity'],
    action: (isLatest: () => boolean) => Promise<void>,
  ): Promise<boolean> {
    const own = ++turn;
    [activity.value, error.value] = [kind, undefined];
    try {
      await action(() => own === turn);
    } catch (failure) {
      if (own === turn) error.value = messageOf(failure);
    }
    if (own === turn) activity.value = undefined;
    return own === turn;
  }

  function abort(): void {
    controller.abort();
    controller = new AbortController();
  }

  /** An earlier sort is left to finish: killing it would lose a copy that took long to make. */
  async function arrange(): Promise<void> {
    const [id, by, { signal }] = [all.value?.id, arrangement.value, controller];
    if (id === undefined || activity.value === 'reading' || run.isRunning) return;
    await work('arranging', async (isLatest) => {
      const listing = await api.browse
        .arrange({ pane, id, arrangement: inForce(by) }, { signal })
        .catch((failure: unknown) => {
          if (!signal.aborted) throw failure;
        });
      if (!isLatest()) return;
      if (listing) arranged.value = { listing, by };
      else if (listing === null) staleness.value = 'lost';
      else arrangement.value = applied.value;
    });
  }

  const load: PaneRows['load'] = async (read) => {
    abort();
    const { signal } = controller;
    staleness.value = undefined;
    const isDone = await work('reading', async (isLatest) => {
      const show = (listing?: Listing): void => {
        if (!isLatest()) return;
        if (namesOf(listing) !== namesOf(all.value)) arrangement.value = UNARRANGED;
        [all.value, arranged.value] = [listing, undefined];
      };
      let listing: Listing | undefined;
      try {
        listing = await read({ signal, onProgress: show });
      } finally {
        show(listing);
      }
    });
    if (isDone && isBehind.value) await arrange();
  };

  async function fetchRows(id: string, start: number, count: number): ReturnType<RowSource['load']> {
    // A run may hold the database. A query's result is a copy, and stays within reach.
    if (run.isRunning && pane === 'table') return [];
    const page = await api.browse.page({ pane, id, start, count });
    if (id === shown.value?.id && !activity.value && (!page || page.hasFileChanged))
      staleness.value = page ? 'changed' : 'lost';
    return page?.rows ?? [];
  }

  const shownId = computed(() => shown.value?.id);
  const source = computed((): RowSource | undefined => {
    const id = shownId.value;
    if (id === undefined) return undefined;
    return {
      get count() {
        return shown.value?.count ?? 0;
      },
      load: (start, count) => fetchRows(id, start, count),
      textOf: (range, withNames) => api.browse.clipboardText({ pane, id, range, withNames }),
    };
  });

  watch(() => keyOf(arrangement.value), arrange);
  onScopeDispose(abort);

  return reactive({
    pane,
    all,
    shown,
    source,
    arrangement,
    isBehind,
    activity,
    error,
    staleness,
    load,
    arrange: (next: Arrangement) => void (arrangement.value = next),
    clear: () => void (all.value = arranged.value = undefined),
    stop() {
      activity.value &&= 'stopping';
      abort();
    },
  });
}
