<script setup lang="ts">
import { FolderSearch } from '@lucide/vue';
import { countOf, formatCount } from '../../../src-shared/wording.ts';
import { api } from '../../ipc/api.ts';
import { useLatest } from '../../ipc/use-latest.ts';
import UiBadge from '../../ui/UiBadge.vue';
import UiEmptyState from '../../ui/UiEmptyState.vue';
import { useDraft } from '../frame/draft.ts';
import PreviewPane from '../frame/PreviewPane.vue';

const { task } = defineProps<{ task: string }>();
const { checked } = useDraft();
const { result: files, error } = useLatest(
  () => checked.value && { document: checked.value.document, task },
  api.editors.loopFiles,
);
</script>

<template>
  <PreviewPane title="Files that match now">
    <template #actions>
      <UiBadge v-if="files">{{ countOf(files.count, 'file') }}</UiBadge>
    </template>
    <ol v-if="files?.count" class="mono selectable" tabindex="0" aria-label="Files">
      <li v-for="(value, index) in files.values" :key="index">{{ value }}</li>
      <li v-if="files.count > files.values.length" class="muted">
        and {{ formatCount(files.count - files.values.length) }} more
      </li>
    </ol>
    <UiEmptyState
      v-else-if="files || error"
      :icon="FolderSearch"
      title="No file matches"
      :description="error ?? 'Check the folder and the pattern.'"
    />
  </PreviewPane>
</template>

<style scoped>
ol {
  overflow: auto;
  outline-offset: -2px;
}
li {
  padding: 5px 12px;
  border-bottom: 1px solid var(--border);
  overflow-wrap: anywhere;
}
</style>
