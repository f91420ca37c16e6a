<script setup lang="ts">
import { Eye, FileText, Sheet, Table2 } from '@lucide/vue';
import { ListboxContent, ListboxItem, ListboxRoot } from 'reka-ui';
import type { TableOutline } from '../../src-shared/ipc/subjects/browse.ts';
import { formatCount } from '../../src-shared/wording.ts';

const ICONS = { table: Table2, view: Eye, sheet: Sheet, file: FileText };

defineProps<{ tables: readonly TableOutline[]; counts: ReadonlyMap<string, number>; selected?: string }>();
const emit = defineEmits<{ choose: [table: string] }>();
</script>

<template>
  <ListboxRoot
    class="table-list"
    :model-value="selected ?? null"
    selection-behavior="replace"
    @update:model-value="emit('choose', $event as string)"
  >
    <ListboxContent aria-label="Tables">
      <ListboxItem
        v-for="{ name, kind } in tables"
        :key="name"
        class="entry"
        :value="name"
        :title="`${name} (${kind})`"
      >
        <component :is="ICONS[kind]" aria-hidden="true" />
        <span class="truncate">{{ name }}</span>
        <span v-if="counts.has(name)" class="count muted numeric">{{
          formatCount(counts.get(name) ?? 0)
        }}</span>
      </ListboxItem>
    </ListboxContent>
  </ListboxRoot>
</template>

<style scoped>
.table-list {
  flex: 1;
  padding: 6px;
  overflow: auto;
}
.entry {
  display: flex;
  gap: 8px;
  align-items: center;
  height: var(--control-height);
  padding: 0 8px;
  border-radius: var(--radius);
  outline-offset: -2px;
  svg {
    color: var(--text-muted);
  }
  &:hover {
    background: var(--bg-hover);
  }
  &[aria-selected='true'] {
    background: var(--accent-soft);
    font-weight: 500;
  }
}
.count {
  margin-left: auto;
  font-size: var(--text-small);
}
</style>
