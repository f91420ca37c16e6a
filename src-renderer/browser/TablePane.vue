<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import { computed, watch } from 'vue';
import type { Source } from '../../src-shared/ipc/subjects/browse.ts';
import { api } from '../ipc/api.ts';
import { useRun } from '../stores/run.ts';
import UiButton from '../ui/UiButton.vue';
import UiNotice from '../ui/UiNotice.vue';
import { explainStoredRow } from './explain-stored-row.ts';
import ListingView from './ListingView.vue';
import { useListing } from './use-listing.ts';

/** A new `source` reads the rows again; if it names the same table, the sort and filters stay. */
const { source } = defineProps<{ source: Source }>();
const emit = defineEmits<{ refresh: []; counted: [rows: number] }>();
const run = useRun();
const rows = useListing('table');

async function load(): Promise<void> {
  await rows.load(async (options) => {
    const listing = await api.browse.load(source, options);
    if (!options.signal?.aborted) emit('counted', listing.count);
    return listing;
  });
}

watch(
  () => source,
  (_, before) => {
    if (before?.table !== source.table) rows.clear();
    return load();
  },
  { immediate: true },
);
watch(
  () => rows.staleness,
  (staleness) => staleness === 'lost' && load(),
);

const rowAction = computed(() => {
  const [record, id] = [run.latest, rows.shown?.id];
  const isOutput = record?.report.destinations.some(
    ({ path, table = source.table }) =>
      path === source.file.path && table.toLowerCase() === source.table.toLowerCase(),
  );
  return record && id && isOutput
    ? {
        label: 'Why is this row here?',
        icon: CircleHelp,
        run: (row: number) => !rows.activity && explainStoredRow(record, id, row),
      }
    : undefined;
});
</script>

<template>
  <div class="table-pane">
    <UiNotice v-if="rows.staleness === 'changed'" class="notice" tone="warning">
      The file has changed since these rows were read.
      <template #actions><UiButton small @click="emit('refresh')">Refresh</UiButton></template>
    </UiNotice>
    <ListingView :rows :name="source.table" :path="source.file.path" :row-action />
  </div>
</template>

<style scoped>
.notice {
  margin: 8px 8px 0;
}
</style>
