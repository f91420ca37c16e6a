<script setup lang="ts">
import { computed } from 'vue';
import { type Cell, wholeText } from '../../src-shared/ipc/page.ts';
import { countOf } from '../../src-shared/wording.ts';
import UiDialog from '../ui/UiDialog.vue';

const { cell } = defineProps<{ title: string; cell: Cell }>();
const emit = defineEmits<{ close: [] }>();
const text = computed(() => (cell === null || typeof cell === 'string' ? cell : cell.start));
const description = computed(() => {
  if (cell === null) return 'NULL';
  if (typeof cell === 'string') return countOf(cell.length, 'character');
  const size =
    cell.kind === 'blob'
      ? `A BLOB of ${countOf(cell.size, 'byte')}, in hexadecimal`
      : countOf(cell.size, 'character');
  return wholeText(cell) === undefined ? `${size}. This is its start; copy the cell to get all of it.` : size;
});
</script>

<template>
  <UiDialog
    :title
    :description
    size="large"
    ok-label="Close"
    :has-cancel="false"
    @ok="emit('close')"
    @cancel="emit('close')"
  >
    <textarea class="ui-field mono" readonly aria-label="Value" :value="text" />
  </UiDialog>
</template>

<style scoped>
textarea {
  height: 320px;
  padding: 8px;
  resize: none;
}
</style>
