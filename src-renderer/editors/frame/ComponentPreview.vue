<script setup lang="ts">
import { TableProperties } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { definitionOf } from '../../../src-shared/flow/components/registry.ts';
import { isError } from '../../../src-shared/flow/problem.ts';
import { inletsOf, type Outlet, outputsOf } from '../../../src-shared/flow/wiring.ts';
import RowPreview from '../../split-editor/RowPreview.vue';
import { useDocument } from '../../stores/document.ts';
import UiEmptyState from '../../ui/UiEmptyState.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import UiSelect from '../../ui/UiSelect.vue';
import { useComponentDraft } from './component-draft.ts';
import { useDraft } from './draft.ts';
import PreviewPane from './PreviewPane.vue';

interface View {
  readonly label: string;
  readonly outlet: Outlet;
  readonly isReady: boolean;
}

const MOST_SEGMENTS = 4;

const { task, current, check } = useComponentDraft();
const { checked, problems } = useDraft();
const opened = useDocument().current;
const { role, inputs: inputNames } = definitionOf(current.value);

const inputs = inletsOf(current.value).map((outlet, index) => ({
  outlet,
  label: typeof inputNames === 'string' ? `Input ${index + 1}` : inputNames[index],
}));
// What a destination or a statement refuses shows only when it writes.
const writes = role === 'destination' || current.value.type === 'sqlCommand';
const outputs = computed(() =>
  outputsOf(current.value).filter(() => !writes && current.value.type !== 'unsupported'),
);

const views = computed((): View[] => {
  const isReady = check.value?.outputs !== undefined && !problems.value.some(isError);
  return [
    ...inputs.flatMap(({ outlet, label }, index) =>
      outlet ? [{ label, outlet, isReady: !!check.value?.inputs[index] }] : [],
    ),
    ...outputs.value.map(({ name }) => ({
      label: name,
      outlet: { component: current.value.name, output: name },
      isReady,
    })),
  ];
});
const options = computed(() => views.value.map(({ label }) => ({ value: label, label })));

/** Until the user chooses: the output once there is one, and the input before. */
const chosen = shallowRef<string>();
const shown = computed(() => {
  const named = (label?: string): View | undefined => views.value.find((view) => view.label === label);
  const main = named(outputs.value.at(0)?.name);
  return named(chosen.value) ?? (main?.isReady ? main : views.value.at(0));
});

/** Columns that are added at the far end would be out of sight. */
const leading = computed(() => {
  const output = check.value?.outputs?.find(({ name }) => name === shown.value?.label);
  const addsColumns = ['dataConversion', 'lookup'].includes(current.value.type);
  return addsColumns
    ? output?.columns.filter(({ component }) => component === current.value.name).map(({ name }) => name)
    : undefined;
});
</script>

<template>
  <PreviewPane :title="outputs.length > 0 ? 'Preview' : 'Preview of the input'">
    <template v-if="views.length > 1" #actions>
      <component
        :is="views.length > MOST_SEGMENTS ? UiSelect : UiSegmented"
        :model-value="shown?.label"
        :options
        aria-label="Rows to preview"
        @update:model-value="chosen = $event as string"
      />
    </template>
    <RowPreview
      v-if="shown?.isReady"
      :document="checked?.document ?? opened"
      :leading
      :task
      :outlet="shown.outlet"
    />
    <UiEmptyState
      v-else-if="checked"
      :icon="TableProperties"
      title="No rows to show yet"
      :description="
        role === 'source' || check?.inputs.some(Boolean)
          ? 'They appear here once the settings are complete.'
          : 'They appear here once a working input is connected.'
      "
    />
  </PreviewPane>
</template>
