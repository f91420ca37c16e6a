<script setup lang="ts">
import { Download, Square } from '@lucide/vue';
import { onScopeDispose, shallowRef } from 'vue';
import { fileNameFor } from '../../src-shared/flow/split-flow.ts';
import { fileNameOf } from '../../src-shared/ipc/file-kinds.ts';
import type { Listing } from '../../src-shared/ipc/listing.ts';
import type { ExportFormat, Pane } from '../../src-shared/ipc/subjects/browse.ts';
import { countOf } from '../../src-shared/wording.ts';
import { api } from '../ipc/api.ts';
import { useNotifications } from '../stores/notifications.ts';
import UiButton from '../ui/UiButton.vue';
import UiMenu from '../ui/UiMenu.vue';

const FORMATS: Record<ExportFormat, string> = {
  spreadsheetCsv: 'CSV for a spreadsheet…',
  exactCsv: 'CSV for a program, exact…',
  workbook: 'Excel workbook…',
};

/** `path` is the file that the rows come from, and `name` what to call the export. */
const props = defineProps<{ pane: Pane; listing: Listing; path: string; name: string; disabled: boolean }>();
const notifications = useNotifications();
const running = shallowRef<AbortController>();
const share = shallowRef(0);
onScopeDispose(() => running.value?.abort());

async function exportAs(format: ExportFormat): Promise<void> {
  const { pane, listing } = props;
  const [kind, extension] =
    format === 'workbook' ? (['excel', '.xlsx'] as const) : (['flatFile', '.csv'] as const);
  const folder = props.path.slice(0, -fileNameOf(props.path).length);
  const defaultPath = folder + fileNameFor(`${props.name}-export`, extension);
  const path = await api.desktop.pickSaveFile({ title: 'Export Rows', defaultPath, kinds: [kind] });
  if (path === null) return;
  const { signal } = (running.value = new AbortController());
  share.value = 0;
  try {
    await api.browse.export(
      { pane, id: listing.id, path, format },
      { signal, onProgress: (now) => (share.value = now) },
    );
    notifications.show(`Exported ${countOf(listing.count, 'row')} to ${fileNameOf(path)}.`, 'success');
  } catch (error) {
    if (!signal.aborted) throw error;
    notifications.show('The export was stopped. Nothing was written.');
  } finally {
    running.value = undefined;
  }
}

const items = Object.entries(FORMATS).map(([format, label]) => ({
  label,
  run: () => exportAs(format as ExportFormat),
}));
</script>

<template>
  <UiButton v-if="running" class="numeric" :icon="Square" @click="running.abort()"
    >Stop export ({{ Math.floor(share * 100) }}%)</UiButton
  >
  <UiMenu v-else :items><UiButton variant="ghost" :icon="Download" :disabled>Export</UiButton></UiMenu>
</template>
