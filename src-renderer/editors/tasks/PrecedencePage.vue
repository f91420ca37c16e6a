<script setup lang="ts">
import { computed } from 'vue';
import { constraintProblem } from '../../../src-shared/flow/edits/constraints.ts';
import { allTasks, type Constraint } from '../../../src-shared/flow/tasks.ts';
import ExpressionField from '../../expression-editor/ExpressionField.vue';
import UiSelect from '../../ui/UiSelect.vue';
import { nameChoices, nextColumn } from '../fields/choice.ts';
import { unlessEmpty } from '../fields/editable.ts';
import FlagField from '../fields/FlagField.vue';
import RowsField from '../fields/RowsField.vue';
import { useDraft } from '../frame/draft.ts';

const { name } = defineProps<{ name: string }>();
const after = defineModel<Constraint[] | undefined>('after');
const afterAny = defineModel<boolean | undefined>('afterAny', { default: undefined });
const { base, scope } = useDraft();

const OUTCOMES = [
  { value: undefined, label: 'Succeeds' },
  { value: 'failure', label: 'Fails' },
  { value: 'completion', label: 'Ends either way' },
] as const;
const JOINERS = [
  { value: undefined, label: 'and' },
  { value: true, label: 'or' },
];

const earlier = allTasks(base.value).filter(
  (task) => task.name !== name && !constraintProblem(base.value, task.name, name),
);
const earlierNames = earlier.map((task) => task.name);
const constraints = computed({
  get: () => after.value ?? [],
  set: (next) => (after.value = unlessEmpty(next)),
});

function newConstraint(): Constraint {
  return {
    task: nextColumn(
      earlier,
      constraints.value.map(({ task }) => task),
    ),
  };
}
</script>

<template>
  <p v-if="earlier.length + constraints.length === 0" class="muted">
    There is no task beside this one that it could wait for.
  </p>
  <template v-else>
    <p class="muted">It starts once each of these holds. With none, it starts in its turn.</p>
    <RowsField
      v-slot="{ row, number }"
      v-model="constraints"
      noun="constraint"
      :headings="['After:22%', 'If it:140px', 'And/or:72px', 'Condition']"
      :create="newConstraint"
    >
      <td>
        <UiSelect
          v-model="row.task"
          :options="nameChoices(earlierNames, row.task, 'Choose a task')"
          :aria-label="`Task ${number}`"
        />
      </td>
      <td>
        <UiSelect
          :model-value="row.on === 'success' ? undefined : row.on"
          :options="OUTCOMES"
          :aria-label="`Outcome ${number}`"
          @update:model-value="row.on = $event"
        />
      </td>
      <td>
        <UiSelect
          :model-value="row.either || undefined"
          :options="JOINERS"
          :disabled="!row.expression"
          :aria-label="`Outcome and or condition ${number}`"
          @update:model-value="row.either = $event"
        />
      </td>
      <td>
        <ExpressionField
          :model-value="row.expression"
          :scope
          expected="condition"
          :label="`Condition ${number}`"
          placeholder="Optional"
          @update:model-value="row.expression = $event || undefined"
        />
      </td>
    </RowsField>
    <FlagField v-if="constraints.length > 1" v-model="afterAny" label="One constraint that holds is enough" />
  </template>
</template>
