<script setup lang="ts">
import { FileSpreadsheet, FileText, Table2 } from '@lucide/vue';
import { computed, watchEffect } from 'vue';
import { isError } from '../../src-shared/flow/problem.ts';
import { buildSplitFlow, fileNameFor } from '../../src-shared/flow/split-flow.ts';
import { filePath } from '../../src-shared/ipc/fields.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import ExpressionText from '../expression-editor/ExpressionText.vue';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import UiButton from '../ui/UiButton.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiFormRow from '../ui/UiFormRow.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiSegmented from '../ui/UiSegmented.vue';
import UiTextField from '../ui/UiTextField.vue';
import { type Answers, recipeOf, type TargetType } from './answers.ts';

const answers = defineModel<Answers>({ required: true });
const isReady = defineModel<boolean>('isReady');

const TARGETS = {
  sqlite: { label: 'SQLite database', place: 'File', unit: 'Table', icon: Table2 },
  folder: { label: 'Folder of CSV files', place: 'Folder', unit: 'File', icon: FileText },
  excel: { label: 'Excel workbook', place: 'File', unit: 'Sheet', icon: FileSpreadsheet },
};
const options = Object.entries(TARGETS).map(([value, { label }]) => ({ value: value as TargetType, label }));

const kind = computed(() => TARGETS[answers.value.targetType]);
const recipe = computed(() => recipeOf(answers.value));
const path = computed(() => recipe.value.target.path);
const isPath = computed(() => filePath.safeParse(path.value).success);
watchEffect(() => (isReady.value = isPath.value));

const exists = useLatest(() => (isPath.value ? path.value : undefined), api.preview.exists);
const check = useLatest(
  () => (isPath.value ? { flow: buildSplitFlow(recipe.value), path: null } : undefined),
  api.design.check,
  { debounce: 200 },
);
const problems = computed(
  () =>
    new Set(
      check.result.value?.problems
        .filter((each) => isError(each) && each.code !== 'hasRows')
        .map(({ message }) => inEditorWords(message)),
    ),
);

const outputs = computed(() => {
  const { cases, defaultOutput = '', errors, target } = recipe.value;
  const all: { output: string; condition?: string; rows?: string }[] = [
    ...cases,
    { output: defaultOutput, rows: cases.length > 0 ? 'The other rows' : 'Every row' },
    ...(errors === undefined ? [] : [{ output: errors, rows: 'Bad rows, each with its line and reason' }]),
  ];
  return all.map((each) => ({
    ...each,
    name: target.type === 'folder' ? fileNameFor(each.output, '.csv') : each.output,
  }));
});

async function browse(): Promise<void> {
  const { targetType: type } = answers.value;
  const picker = { title: 'Choose the Destination', defaultPath: path.value };
  const picked = await (type === 'folder'
    ? api.desktop.pickFolder(picker)
    : api.desktop.pickSaveFile({ ...picker, kinds: [type] }));
  if (picked !== null) answers.value.targets[type] = picked;
}
</script>

<template>
  <div class="destination-step">
    <div class="form">
      <UiFormRow label="Write to"><UiSegmented v-model="answers.targetType" :options /></UiFormRow>
      <UiFormRow
        :label="kind.place"
        :error="isPath ? undefined : 'Give a whole path, or choose one with Browse.'"
        :hint="
          exists.result.value
            ? 'It exists. A run asks before it touches any rows that are there.'
            : 'It is new, and the first run makes it.'
        "
      >
        <UiTextField v-model="answers.targets[answers.targetType]" />
        <UiButton @click="browse">Browse…</UiButton>
      </UiFormRow>
      <UiFormRow v-if="recipe.cases.length === 0" :label="`${kind.unit} name`">
        <UiTextField v-model="answers.split.defaultOutput" :placeholder="recipe.defaultOutput" />
      </UiFormRow>
      <UiFormRow
        label="Bad rows"
        :hint="
          answers.keepsBadRows
            ? undefined
            : 'Otherwise the first bad row stops the run, and nothing is written.'
        "
      >
        <UiCheckbox
          v-model="answers.keepsBadRows"
          :label="`Set them aside in a ${kind.unit.toLowerCase()} of their own`"
        />
      </UiFormRow>
      <UiFormRow label="The run writes" class="writes">
        <ul aria-label="Outputs">
          <li v-for="{ name, condition, rows } in outputs" :key="name">
            <component :is="kind.icon" class="muted" aria-hidden="true" />
            <strong class="truncate">{{ name }}</strong>
            <ExpressionText v-if="condition" :text="condition" />
            <span v-else class="muted">{{ rows }}</span>
          </li>
        </ul>
      </UiFormRow>
      <UiNotice v-for="message in problems" :key="message" tone="danger">{{ message }}</UiNotice>
    </div>
  </div>
</template>

<style scoped>
.destination-step {
  overflow: auto;
}
.form {
  --label-width: 110px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  max-width: 780px;
  margin: 0 auto;
  padding: 36px 20px;
}
.writes {
  align-items: baseline;
}
ul {
  flex: 1;
  min-width: 0;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
li {
  display: grid;
  grid-template-columns: 16px minmax(0, 1fr) minmax(0, 2fr);
  gap: 8px;
  align-items: baseline;
  padding: 7px 10px;
  & + & {
    border-top: 1px solid var(--border);
  }
  svg {
    align-self: center;
  }
}
strong {
  font-weight: 600;
}
</style>
