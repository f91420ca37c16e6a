<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { type Filter, FILTER_TESTS, type FilterTest, takesValue } from '../../src-shared/ipc/listing.ts';
import type { PageColumn } from '../../src-shared/ipc/page.ts';
import UiIconButton from '../ui/UiIconButton.vue';
import UiSelect from '../ui/UiSelect.vue';
import TypedField from './TypedField.vue';

const TESTS = Object.entries(FILTER_TESTS).map(([value, label]) => ({ value: value as FilterTest, label }));

const { columns } = defineProps<{ columns: readonly PageColumn[] }>();
const filter = defineModel<Filter>({ required: true });
defineEmits<{ remove: [] }>();
const names = computed(() => columns.map(({ name }, value) => ({ value, label: name })));
const change = (part: Partial<Filter>): void => void (filter.value = { ...filter.value, ...part });
</script>

<template>
  <div class="filter-row" role="group" aria-label="Filter">
    <UiSelect
      :model-value="filter.column"
      :options="names"
      aria-label="Column"
      @update:model-value="change({ column: $event })"
    />
    <UiSelect
      :model-value="filter.test"
      :options="TESTS"
      aria-label="Test"
      @update:model-value="change({ test: $event })"
    />
    <TypedField
      v-if="takesValue(filter.test)"
      :text="filter.value"
      aria-label="Value"
      placeholder="Value"
      @typed="change({ value: $event })"
    />
    <UiIconButton small :icon="X" label="Remove filter" @click="$emit('remove')" />
  </div>
</template>

<style scoped>
.filter-row {
  display: flex;
  gap: 4px;
  align-items: center;
  max-width: 100%;
  .ui-field {
    width: 140px;
  }
}
</style>
