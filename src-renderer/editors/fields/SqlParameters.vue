<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { Column } from '../../../src-shared/data/batch.ts';
import ExpressionField from '../../expression-editor/ExpressionField.vue';
import { useDraft } from '../frame/draft.ts';
import { unlessEmpty } from './editable.ts';
import RowsField from './RowsField.vue';

const { columns } = defineProps<{ columns?: readonly Column[] }>();
const parameters = defineModel<string[] | undefined>();
const draft = useDraft();
const lastField = useTemplateRef<{ focus: () => void }>('last');
const scope = computed(() => ({ ...draft.scope.value, columns: columns ?? [] }));
</script>

<template>
  <h3>Parameters</h3>
  <p class="muted">Each <code>?</code> in the SQL takes the value of an expression, in order.</p>
  <RowsField
    v-slot="{ row, number, set }"
    :model-value="parameters ?? []"
    noun="parameter"
    :headings="['Marker:60px', 'Expression']"
    :create="() => ''"
    ordered
    @add="lastField?.focus()"
    @update:model-value="parameters = unlessEmpty($event)"
  >
    <td class="muted numeric">{{ number }}</td>
    <td>
      <ExpressionField
        :ref="number === parameters?.length ? 'last' : undefined"
        :model-value="row"
        :scope
        :label="`Parameter ${number}`"
        @update:model-value="set"
      />
    </td>
  </RowsField>
</template>
