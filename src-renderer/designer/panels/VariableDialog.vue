<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { variableReference } from '../../../src-shared/expression/index.ts';
import {
  declarationProblem,
  declare,
  type Declared,
  qualifiedName,
  type Section,
} from '../../../src-shared/flow/edits/variables.ts';
import { scopeOf } from '../../../src-shared/flow/variables.ts';
import ExpressionField from '../../expression-editor/ExpressionField.vue';
import { useDocument } from '../../stores/document.ts';
import UiCheckbox from '../../ui/UiCheckbox.vue';
import UiDialog from '../../ui/UiDialog.vue';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import UiTextField from '../../ui/UiTextField.vue';
import UiTypeField from '../../ui/UiTypeField.vue';
import { storedValue, valueProblem } from './variable-value.ts';

const { section, former } = defineProps<{ section: Section; former?: Declared }>();
const emit = defineEmits<{ close: [] }>();
const document = useDocument();

const KINDS = [
  { value: 'variable', label: 'Variable' },
  { value: 'parameter', label: 'Parameter' },
  { value: 'project', label: 'Project parameter' },
] as const;

const before = former?.settings;
const scope = scopeOf(document.flow);
const kind = shallowRef(section === 'variables' ? 'variable' : before?.project ? 'project' : 'parameter');
const name = shallowRef(former?.name ?? '');
const type = shallowRef(before?.type ?? 'DT_WSTR');
const text = shallowRef(String(before?.value ?? ''));
const isNull = shallowRef(before !== undefined && before.value == null);
const expression = shallowRef(before?.expression ?? '');
const description = shallowRef(before?.description ?? '');

const isComputed = computed(() => kind.value === 'variable' && expression.value.trim() !== '');
const typedValue = computed(() => storedValue(text.value, type.value));
const next = computed((): Declared => ({
  section: kind.value === 'variable' ? 'variables' : 'parameters',
  name: name.value.trim(),
  settings: {
    type: type.value,
    value: isNull.value && text.value === '' ? undefined : typedValue.value,
    description: description.value || undefined,
    ...(isComputed.value && { expression: expression.value }),
    ...(kind.value === 'project' && { project: true }),
  },
}));
const nameError = computed(() => declarationProblem(document.flow, next.value, former));
const valueError = computed(() =>
  isComputed.value ? undefined : valueProblem(next.value.settings.value, type.value, document.flow.locale),
);

function apply(): void {
  document.edit(`${former ? 'edit' : 'add'} ${next.value.name}`, declare(document.flow, next.value, former));
  emit('close');
}
</script>

<template>
  <UiDialog
    :title="`${former ? 'Edit' : 'Add'} ${kind === 'variable' ? 'Variable' : 'Parameter'}`"
    :can-ok="!nameError && !valueError"
    @ok="apply"
    @cancel="emit('close')"
  >
    <UiFormRow
      label="Name"
      :error="name ? nameError : undefined"
      :hint="
        name
          ? `In an expression: ${variableReference(qualifiedName(next))}`
          : 'Expressions read it by this name.'
      "
    >
      <UiTextField v-model="name" spellcheck="false" />
    </UiFormRow>
    <UiFormRow label="Kind"><UiSegmented v-model="kind" :options="KINDS" /></UiFormRow>
    <UiFormRow label="Type"><UiTypeField v-model="type" class="wide" label="Type" /></UiFormRow>
    <UiFormRow label="Value" :error="valueError">
      <UiTextField
        v-model="text"
        spellcheck="false"
        :disabled="isComputed"
        :placeholder="next.settings.value === undefined ? 'NULL' : ''"
      />
      <UiCheckbox v-if="typedValue === '' && !isComputed" v-model="isNull" label="NULL" />
    </UiFormRow>
    <UiFormRow
      v-if="kind === 'variable'"
      label="Expression"
      hint="Optional. Computes the value each time a task starts."
    >
      <ExpressionField v-model="expression" class="wide" :scope label="Expression" />
    </UiFormRow>
    <UiFormRow label="Description"><UiTextField v-model="description" /></UiFormRow>
  </UiDialog>
</template>

<style scoped>
.wide {
  flex: 1;
}
</style>
