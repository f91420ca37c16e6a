<script setup lang="ts">
import { computed } from 'vue';
import type { ConditionalSplit } from '../../src-shared/flow/components/conditional-split.ts';
import type { DerivedColumn } from '../../src-shared/flow/components/derived-column.ts';
import { definitionOf } from '../../src-shared/flow/components/registry.ts';
import { hasSetting, unconnectedOutputs } from '../../src-shared/flow/edits/inlets.ts';
import { componentsOf } from '../../src-shared/flow/edits/task-tree.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { formatFlow } from '../../src-shared/flow/flow-text.ts';
import { HANDLING_KEYS, type SplitHandling } from '../../src-shared/flow/tolerant-split.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useDocument } from '../stores/document.ts';
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import UiTextField from '../ui/UiTextField.vue';
import { askOnEscape } from './ask-on-escape.ts';
import ErrorOutputDialog from './ErrorOutputDialog.vue';

/** The frame of both editors. `rows` are the draft's cases or columns, and `apply` gives the flow after OK. */
const props = defineProps<{
  task: string;
  noun: string;
  rows: readonly SplitHandling[];
  names: readonly string[];
  canOk: boolean;
  apply: (flow: Flow) => Flow;
}>();
const emit = defineEmits<{ close: [] }>();
const draft = defineModel<ConditionalSplit | DerivedColumn>({ required: true });

const document = useDocument();
const title = computed(() => definitionOf(draft.value).title);

function isChanged(): boolean {
  return !props.canOk || formatFlow(props.apply(document.flow)) !== formatFlow(document.flow);
}

function accept(): void {
  if (isChanged()) document.edit(`edit ${title.value}`, props.apply(document.flow));
  emit('close');
}

async function configureErrors(): Promise<void> {
  const settings = [draft.value, ...props.rows];
  const loose = unconnectedOutputs(componentsOf(document.flow, props.task), draft.value);
  const changed = await useDialogs().show<SplitHandling[]>(ErrorOutputDialog, {
    noun: props.noun,
    names: props.names,
    keys: HANDLING_KEYS.filter((key) => hasSetting(draft.value, key)),
    isConnected: !loose.some(({ isError }) => isError),
    settings,
  });
  changed?.forEach((each, index) => Object.assign(settings[index], each));
}

askOnEscape(isChanged, () => emit('close'));
</script>

<template>
  <UiDialog
    :title="`${title} Transformation Editor`"
    size="full"
    :can-ok
    @ok="accept"
    @cancel="emit('close')"
  >
    <slot />
    <template #aside>
      <UiButton @click="configureErrors">Configure Error Output…</UiButton>
      <UiTextField
        :model-value="draft.description"
        class="description"
        aria-label="Description"
        :placeholder="`Description of ${draft.name} (optional)`"
        @update:model-value="draft.description = $event || undefined"
      />
    </template>
  </UiDialog>
</template>

<style scoped>
.description {
  max-width: 420px;
  &:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
}
</style>
