<script setup lang="ts">
import { inject, onUnmounted, useTemplateRef } from 'vue';
import ExpressionField from '../expression-editor/ExpressionField.vue';
import { ROW_FIELDS } from './row-fields.ts';

/** The expression of one row of `ExpressionPanes`. */
const { rowId } = defineProps<{
  rowId: number;
  label: string;
  placeholder?: string;
  expected?: 'condition';
}>();
const text = defineModel<string>({ required: true });

const field = useTemplateRef('field');
const panes = inject(ROW_FIELDS);
panes?.fields.set(rowId, () => field.value);
onUnmounted(() => panes?.fields.delete(rowId));
</script>

<template>
  <ExpressionField
    ref="field"
    v-model="text"
    :label
    :placeholder
    :expected
    :scope="panes?.input.scope.value"
    :values="panes?.input.values.value"
    @enter="panes?.advance(rowId)"
  />
</template>
