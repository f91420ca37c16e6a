<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { computed } from 'vue';
import type { TableColumn } from '../../../src-shared/flow/components/sqlite-destination.ts';
import { indexOfName } from '../../../src-shared/names.ts';
import { quotedList } from '../../../src-shared/wording.ts';
import UiBadge from '../../ui/UiBadge.vue';
import UiButton from '../../ui/UiButton.vue';
import UiCheckbox from '../../ui/UiCheckbox.vue';
import UiNotice from '../../ui/UiNotice.vue';
import UiTextField from '../../ui/UiTextField.vue';
import { nextColumn } from '../fields/choice.ts';
import ColumnSelect from '../fields/ColumnSelect.vue';
import FieldTable from '../fields/FieldTable.vue';
import RowsField from '../fields/RowsField.vue';
import { useComponentDraft } from '../frame/component-draft.ts';
import { type MappingSettings, type Pair, settingsFor, writtenPairs } from './mapping-pairs.ts';

/** `existing` holds the destination's columns. Without it, the mappings make them. */
const { existing } = defineProps<{
  existing?: readonly (Pick<TableColumn, 'name'> & Partial<TableColumn>)[];
}>();
const { component, input } = useComponentDraft();
const settings = component as MappingSettings;

const names = computed(() => existing?.map(({ name }) => name));
const inputNames = computed(() => input.value?.map(({ name }) => name) ?? []);
const pairs = computed({
  get: () => writtenPairs(settings, input.value ?? [], names.value),
  set: (next) => write(next),
});
const sources = computed(() => new Map(pairs.value.map(({ column, to }) => [to, column])));
const unwritten = computed(() => [
  ...new Set(inputNames.value).difference(new Set(pairs.value.map(({ column }) => column))),
]);

/** The check warns of an unwritten column until the mappings say that it is meant. */
const isUnsettled = computed(
  () =>
    !settings.onlyMapped &&
    unwritten.value.some((name) => !settings.mappings?.some(({ column }) => column === name)),
);

/** Mappings of columns that are gone, which the grid has no row for. */
const stale = computed(
  () =>
    settings.mappings?.filter(
      ({ column, to }) =>
        indexOfName(inputNames.value, column) < 0 ||
        (names.value && to !== null && indexOfName(names.value, to) < 0),
    ) ?? [],
);

function write(next: readonly Pair[], onlyMapped = settings.onlyMapped): void {
  Object.assign(settings, settingsFor(next, input.value ?? [], names.value, onlyMapped));
}

function feed(to: string, column?: string): void {
  write([...pairs.value.filter((pair) => pair.to !== to), ...(column === undefined ? [] : [{ column, to }])]);
}

function newPair(): Pair {
  const column = nextColumn(
    input.value,
    pairs.value.map((pair) => pair.column),
  );
  return { column, to: column };
}

function setByName(byName?: boolean): void {
  const inInputOrder = pairs.value.toSorted(
    (a, b) => inputNames.value.indexOf(a.column) - inputNames.value.indexOf(b.column),
  );
  write(byName ? inInputOrder : pairs.value, !byName);
}
</script>

<template>
  <p v-if="!input" class="muted">Connect a working input to map its columns.</p>
  <template v-else>
    <div class="heading">
      <UiCheckbox
        :model-value="!settings.onlyMapped"
        label="If the input gains columns, write them by name"
        @update:model-value="setByName"
      />
      <UiButton
        small
        :disabled="!settings.mappings && !settings.onlyMapped"
        @click="settings.mappings = settings.onlyMapped = undefined"
        >Map all by name</UiButton
      >
    </div>
    <UiNotice v-if="stale.length > 0" tone="warning">
      These mappings name a column that is gone: {{ quotedList(stale.map(({ column }) => column)) }}.
      <template #actions><UiButton small @click="write(pairs)">Remove them</UiButton></template>
    </UiNotice>
    <UiNotice v-if="unwritten.length > 0" tone="info">
      Not written: {{ quotedList(unwritten, 30) }}.
      <template v-if="isUnsettled" #actions
        ><UiButton small @click="write(pairs)">Leave out</UiButton></template
      >
    </UiNotice>
    <FieldTable
      v-if="existing"
      v-slot="{ row }"
      label="Mappings"
      :headings="['Input column:45%', 'Destination column']"
      :rows="existing"
    >
      <td>
        <ColumnSelect
          :model-value="sources.get(row.name)"
          :class="{ muted: !sources.has(row.name) }"
          :columns="input"
          unset="Nothing"
          :aria-label="`Input for ${row.name}`"
          :aria-invalid="row.isRequired && !sources.has(row.name)"
          @update:model-value="feed(row.name, $event)"
        />
      </td>
      <td>
        <div class="target">
          <ArrowRight class="muted" aria-hidden="true" />
          <span class="truncate">{{ row.name }}</span>
          <code class="muted truncate">{{ row.declaredType }}</code>
          <UiBadge v-if="row.isRequired" :tone="sources.has(row.name) ? 'neutral' : 'danger'"
            >Required</UiBadge
          >
        </div>
      </td>
    </FieldTable>
    <RowsField
      v-else
      v-slot="{ row, number, set }"
      v-model="pairs"
      noun="column"
      :headings="['Input column', 'Written as']"
      :create="newPair"
      ordered
    >
      <td>
        <ColumnSelect
          :model-value="row.column"
          :columns="input"
          :aria-label="`Input column ${number}`"
          @update:model-value="(column = '') => set({ column, to: row.to === row.column ? column : row.to })"
        />
      </td>
      <td><UiTextField v-model="row.to" :aria-label="`Name of written column ${number}`" /></td>
    </RowsField>
  </template>
</template>

<style scoped>
.heading,
.target {
  display: flex;
  gap: 8px;
  align-items: center;
}
.heading {
  justify-content: space-between;
}
</style>
