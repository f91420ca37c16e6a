<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { setConstraint } from '../../../src-shared/flow/edits/constraints.ts';
import { mapTasks, taskNamed } from '../../../src-shared/flow/edits/task-tree.ts';
import type { Constraint } from '../../../src-shared/flow/tasks.ts';
import { scopeOf } from '../../../src-shared/flow/variables.ts';
import { quoted } from '../../../src-shared/wording.ts';
import ExpressionField from '../../expression-editor/ExpressionField.vue';
import { useDocument } from '../../stores/document.ts';
import UiDialog from '../../ui/UiDialog.vue';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import { OUTCOMES } from './diagram.ts';

const { later, constraint } = defineProps<{ later: string; constraint: Constraint }>();
const emit = defineEmits<{ close: [] }>();
const document = useDocument();

const task = taskNamed(document.flow, later);
const scope = scopeOf(document.flow);
const on = shallowRef(constraint.on ?? 'success');
const expression = shallowRef(constraint.expression ?? '');
const either = shallowRef(constraint.either ?? false);
const afterAny = shallowRef(task?.afterAny ?? false);
const hasExpression = computed(() => expression.value.trim() !== '');
const outcomes = Object.entries(OUTCOMES).map(([value, { label }]) => ({ value, label }));

function apply(): void {
  const flow = setConstraint(document.flow, later, {
    task: constraint.task,
    on: on.value === 'success' ? undefined : on.value,
    expression: hasExpression.value ? expression.value : undefined,
    either: (hasExpression.value && either.value) || undefined,
  });
  document.edit(
    'edit constraint',
    mapTasks(flow, (each) =>
      each.name === later ? { ...each, afterAny: afterAny.value || undefined } : each,
    ),
  );
  emit('close');
}
</script>

<template>
  <UiDialog
    title="Precedence Constraint Editor"
    :description="`When ${quoted(later)} runs after ${quoted(constraint.task)}.`"
    @ok="apply"
    @cancel="emit('close')"
  >
    <UiFormRow
      label="Outcome"
      :hint="
        on === 'success' ? undefined : 'A failure is then handled: its writes are undone and the run goes on.'
      "
    >
      <UiSegmented v-model="on" :options="outcomes" />
    </UiFormRow>
    <UiFormRow label="Expression" hint="Optional. A condition on variables and parameters.">
      <ExpressionField
        v-model="expression"
        class="expression"
        :scope
        expected="condition"
        label="Expression"
      />
    </UiFormRow>
    <UiFormRow v-if="hasExpression" label="It needs">
      <UiSegmented
        v-model="either"
        :options="[
          { value: false, label: 'Outcome AND expression' },
          { value: true, label: 'Outcome OR expression' },
        ]"
      />
    </UiFormRow>
    <UiFormRow v-if="(task?.after?.length ?? 0) > 1" label="Of its constraints">
      <UiSegmented
        v-model="afterAny"
        :options="[
          { value: false, label: 'All must hold (AND)' },
          { value: true, label: 'One is enough (OR)' },
        ]"
      />
    </UiFormRow>
  </UiDialog>
</template>

<style scoped>
.expression {
  flex: 1;
}
</style>
