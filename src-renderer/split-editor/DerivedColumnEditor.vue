<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { formatType } from '../../src-shared/data/types.ts';
import type { Derivation, DerivedColumn } from '../../src-shared/flow/components/derived-column.ts';
import { replaceComponent } from '../../src-shared/flow/edits/components.ts';
import { componentNamed } from '../../src-shared/flow/edits/task-tree.ts';
import { LIMITS } from '../../src-shared/limits.ts';
import { indexOfName, repeatedNames, unusedName } from '../../src-shared/names.ts';
import { useDocument } from '../stores/document.ts';
import UiSelect from '../ui/UiSelect.vue';
import UiTypeField from '../ui/UiTypeField.vue';
import { draftPoint, inputPoint } from './draft-point.ts';
import EditorDialog from './EditorDialog.vue';
import ExpressionPanes from './ExpressionPanes.vue';
import NameField from './NameField.vue';
import { newRowId } from './row-fields.ts';
import RowExpression from './RowExpression.vue';
import RowPreview from './RowPreview.vue';
import { useInput } from './use-input.ts';

const { task, name } = defineProps<{ task: string; name: string }>();

type Row = Derivation & { id: number };

const { current } = useDocument();
const before = componentNamed(current.flow, task, name) as DerivedColumn;
const draft = ref({ ...before, columns: before.columns.map((each): Row => ({ ...each, id: newRowId() })) });
const selected = shallowRef<number>();
const input = useInput(inputPoint(current, task, before), () =>
  draft.value.columns.map(({ expression }) => expression),
);

const inputNames = computed(() => input.scope.value?.columns.map((column) => column.name) ?? []);
const names = computed(() => {
  const taken = [...inputNames.value, ...draft.value.columns.map((each) => each.name)];
  return draft.value.columns.map((each, index) =>
    each.name.trim() ? each.name : unusedName(taken, `Derived Column ${index + 1}`),
  );
});
const nameErrors = computed(() => {
  const lowered = (some: readonly string[]): Set<string> => new Set(some.map((each) => each.toLowerCase()));
  const [repeated, given] = [lowered(repeatedNames(names.value)), lowered(inputNames.value)];
  return draft.value.columns.map(({ replace }, index) => {
    const own = names.value[index].toLowerCase();
    if (repeated.has(own)) return 'Another row has this name.';
    return !replace && given.has(own)
      ? 'The input has this column. Replace it, or choose another name.'
      : undefined;
  });
});

function componentWith(isKept: (row: Row, index: number) => unknown): DerivedColumn {
  const columns = draft.value.columns.flatMap((row, index) => {
    const { id, ...each } = row;
    return isKept(row, index) ? [{ ...each, name: names.value[index] }] : [];
  });
  return { ...draft.value, from: before.from, columns };
}

const preview = computed(() => {
  const point = input.point.value;
  const valid = componentWith((_, index) => input.checked.value[index] && !nameErrors.value[index]);
  return point && { ...draftPoint(point, valid), leading: valid.columns.map((each) => each.name) };
});

function replacedBy(row: Row): string | undefined {
  return row.replace ? (inputNames.value[indexOfName(inputNames.value, row.name)] ?? row.name) : undefined;
}

function targetsFor(row: Row): { value: string | undefined; label: string }[] {
  const columns = new Set([...inputNames.value, ...(replacedBy(row) === undefined ? [] : [replacedBy(row)])]);
  return [
    { value: undefined, label: 'Add as new column' },
    ...Array.from(columns, (value) => ({ value, label: `Replace ${value}` })),
  ];
}

function setTarget(row: Row, column: string | undefined): void {
  row.replace = column === undefined ? undefined : true;
  row.name = column ?? '';
}

function typeHint(index: number): string {
  const type = input.checked.value[index]?.type;
  return type ? `${formatType(type)} (as computed)` : 'As computed';
}
</script>

<template>
  <EditorDialog
    v-model="draft"
    noun="column"
    :task
    :rows="draft.columns"
    :names
    :can-ok="!nameErrors.some(Boolean)"
    :apply="
      (flow) =>
        replaceComponent(
          flow,
          task,
          name,
          componentWith((row) => row.name.trim() || row.expression.trim()),
        )
    "
  >
    <ExpressionPanes
      v-model="draft.columns"
      v-model:selected="selected"
      class="derived-panes"
      noun="column"
      :input
      :headings="['Column name', 'Derived column', 'Expression', 'Data type']"
      :most="LIMITS.columns"
      :create="(): Row => ({ id: newRowId(), name: '', expression: '' })"
    >
      <template #default="{ row, index }">
        <NameField
          v-model="row.name"
          :label="`Column name ${index + 1}`"
          :fallback="names[index]"
          :error="nameErrors[index]"
          :disabled="row.replace"
        />
        <div role="cell">
          <UiSelect
            :model-value="replacedBy(row)"
            :options="targetsFor(row)"
            :aria-label="`Derived column ${index + 1}`"
            @update:model-value="setTarget(row, $event)"
          />
        </div>
        <div role="cell">
          <RowExpression v-model="row.expression" :row-id="row.id" :label="`Expression ${index + 1}`" />
        </div>
        <div role="cell">
          <UiTypeField v-model="row.type" :label="`Data type ${index + 1}`" :unset="typeHint(index)" />
        </div>
      </template>
      <template #preview
        ><RowPreview v-if="preview" v-bind="preview" title="Results" :debounce="80"
      /></template>
    </ExpressionPanes>
  </EditorDialog>
</template>

<style scoped>
.derived-panes {
  --cells: minmax(90px, 170px) minmax(90px, 170px) minmax(200px, 1fr) minmax(120px, 260px);
}
</style>
