<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { Outlet } from '../../src-shared/flow/wiring.ts';
import type { FlowDocument } from '../../src-shared/ipc/fields.ts';
import type { Point, PreviewRows } from '../../src-shared/ipc/subjects/preview.ts';
import { countOf } from '../../src-shared/wording.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import DataGrid from '../grid/DataGrid.vue';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import UiEmptyState from '../ui/UiEmptyState.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiSpinner from '../ui/UiSpinner.vue';
import { explainRow } from './explain.ts';
import { stable } from './stable.ts';

/** The first rows of an output. The columns named in `leading` come first. The slot goes with a failure. */
const props = defineProps<{
  document: FlowDocument;
  task: string;
  outlet: Outlet;
  settleTypes?: boolean;
  title?: string;
  leading?: readonly string[];
  debounce?: number;
}>();

/** Rows stay with the point that they came from, so that old ones are never explained by a newer flow. */
const loaded = shallowRef<{ point: Point; page: PreviewRows }>();

const point = stable((): Point => {
  const { document, task, outlet, settleTypes } = props;
  return { document, task, outlet, settleTypes };
});
const { error, isLoading } = useLatest(
  () => point.value,
  async (asked, { signal }) => {
    const show = (page?: PreviewRows): void => {
      if (!signal?.aborted) loaded.value = page && { point: asked, page };
    };
    show(
      await api.preview.rows(asked, { signal, onProgress: show }).catch((failure: unknown) => {
        if (loaded.value?.point !== asked) show();
        throw failure;
      }),
    );
  },
  { debounce: props.debounce },
);

const grid = computed(() => {
  if (!loaded.value) return undefined;
  const { columns, rows } = loaded.value.page;
  const trails = (index: number): number => Number(!props.leading?.includes(columns[index].name));
  const order = [...columns.keys()].sort((a, b) => trails(a) - trails(b));
  return { columns: order.map((at) => columns[at]), rows: rows.map((row) => order.map((at) => row[at])) };
});
const extent = computed(() => {
  const page = loaded.value?.page;
  return page && `${page.isComplete ? '' : 'First '}${countOf(page.rows.length, 'row')}`;
});

async function explain(index: number): Promise<void> {
  if (!loaded.value) return;
  const { rows, isSettled } = loaded.value.page;
  await explainRow({
    ...loaded.value.point,
    index,
    settleTypes: isSettled,
    shown: rows[index],
  });
}
const rowAction = { label: 'Why is this row here?', icon: CircleHelp, run: explain };
</script>

<template>
  <section class="row-preview" :aria-label="title ?? 'Preview'" :aria-busy="isLoading">
    <div class="bar">
      <h3 v-if="title" class="truncate">{{ title }}</h3>
      <span class="muted numeric extent">{{ extent }}</span>
      <UiSpinner v-if="isLoading" label="Reading rows" />
      <span v-if="grid?.rows.length" class="muted truncate hint"
        >Double-click a row to see why it is here</span
      >
    </div>
    <UiNotice v-if="error" class="failure" tone="danger">
      {{ inEditorWords(error) }}
      <template #actions><slot /></template>
    </UiNotice>
    <DataGrid
      v-if="grid?.rows.length"
      :label="title ?? 'Preview'"
      v-bind="grid"
      :row-action
      :class="{ stale: loaded?.point !== point }"
    />
    <UiEmptyState v-else-if="grid && !error" title="No rows come this way" />
  </section>
</template>

<style scoped>
.row-preview {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.bar {
  display: flex;
  flex: none;
  gap: 8px;
  align-items: center;
  height: 30px;
  padding: 0 12px;
  border-bottom: 1px solid var(--border);
  font-size: var(--text-small);
}
.extent {
  flex: none;
}
.hint {
  flex-shrink: 100;
  margin-left: auto;
}
.failure {
  flex: none;
  max-height: 60%;
  margin: 8px 12px;
  overflow: auto;
}
.stale {
  opacity: 0.5;
  transition: opacity 0.1s 0.3s;
}
</style>
