<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import { computed } from 'vue';
import { askOnEscape } from '../../split-editor/ask-on-escape.ts';
import UiDialog from '../../ui/UiDialog.vue';
import UiPanes from '../../ui/UiPanes.vue';
import UiTabs from '../../ui/UiTabs.vue';
import { useDraft } from './draft.ts';
import ProblemList from './ProblemList.vue';

/** Every slot but `preview` is a page, and is named as its tab is. */
defineProps<{ title: string; description?: string }>();
const emit = defineEmits<{ close: [name?: string] }>();
const slots = defineSlots<Record<string, () => unknown>>();
const draft = useDraft();
askOnEscape(draft.isChanged, () => emit('close'));

const isNarrow = useMediaQuery('(max-width: 900px)');
const LAST_PAGES = ['Errors', 'General', 'Precedence'];
const PREVIEW_TAB = { id: 'preview', label: 'Preview' };

// Slots are not reactive, so these are worked out while rendering.
function tabs(): { id: string; label: string }[] {
  const pages = Object.keys(slots).filter((name) => /^[A-Z]/.test(name));
  const ordered = pages.toSorted((a, b) => LAST_PAGES.indexOf(a) - LAST_PAGES.indexOf(b));
  return [
    ...ordered.map((id) => ({ id, label: id })),
    ...(slots.preview && isNarrow.value ? [PREVIEW_TAB] : []),
  ];
}

const isSplit = computed(() => !!slots.preview && !isNarrow.value);
const panes = computed(() => [
  { name: 'settings', label: 'settings', size: 55, min: 30 },
  { name: 'preview', label: 'preview', min: 20, hidden: !isSplit.value },
]);
</script>

<template>
  <UiDialog
    :title
    :description="isNarrow ? undefined : description"
    :size="slots.preview ? 'full' : 'large'"
    :can-ok="draft.canApply.value"
    @ok="emit('close', draft.apply())"
    @cancel="emit('close')"
  >
    <div class="editor-frame" :class="{ alone: !slots.preview }">
      <UiPanes id="editor-frame" direction="horizontal" :panes>
        <template #settings>
          <UiTabs v-slot="{ tab }" class="pages" :tabs="tabs()" label="Pages">
            <slot v-if="tab.id === 'preview'" name="preview" />
            <div v-else class="page"><slot :name="tab.id" /></div>
          </UiTabs>
          <ProblemList v-if="!isSplit" :problems="draft.problems.value" />
        </template>
        <template #preview><slot name="preview" /><ProblemList :problems="draft.problems.value" /></template>
      </UiPanes>
    </div>
  </UiDialog>
</template>

<style scoped>
.editor-frame {
  display: flex;
  flex: 1 1 auto;
  min-height: 0;
}
/* Out to the edges of a padded dialog, at one height for every page. */
.alone {
  height: 520px;
  margin: -4px -20px -20px;
  border-top: 1px solid var(--border);
}
.pages > :deep(.bar) {
  padding: 0 12px;
}
.page {
  display: flex;
  flex-direction: column;
  gap: 8px;
  padding: 16px 20px;
}
.page :deep(.ui-form-row > label) {
  align-self: start;
  line-height: var(--control-height);
}
.page :deep(.flag) {
  margin-left: calc(var(--label-width, 140px) + 12px);
}
.page :deep(.check-boxes) {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
}
.page :deep(h3:not(:first-child)) {
  margin-top: 10px;
}
</style>
