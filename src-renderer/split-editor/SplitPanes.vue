<script setup lang="ts">
import { ListTree } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef } from 'vue';
import { columnReference } from '../../src-shared/expression/index.ts';
import { DEFAULT_OUTPUT_NAME } from '../../src-shared/flow/components/conditional-split.ts';
import { ERROR_OUTPUT } from '../../src-shared/flow/components/definition.ts';
import { LIMITS } from '../../src-shared/limits.ts';
import { countOf, formatCount } from '../../src-shared/wording.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import { useDialogs } from '../stores/dialogs.ts';
import UiBadge from '../ui/UiBadge.vue';
import UiButton from '../ui/UiButton.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiSegmented from '../ui/UiSegmented.vue';
import CaseNotes from './CaseNotes.vue';
import CountStatus from './CountStatus.vue';
import ExpressionPanes from './ExpressionPanes.vue';
import { likelyColumn } from './likely-column.ts';
import NameField from './NameField.vue';
import { newRowId } from './row-fields.ts';
import RowExpression from './RowExpression.vue';
import RowPreview from './RowPreview.vue';
import RowShare from './RowShare.vue';
import {
  clashingNames,
  defaultOutputOf,
  type DraftCase,
  isUnused,
  newCase,
  outputNames,
  type SplitDraft,
} from './split-draft.ts';
import { previewOf } from './split-preview.ts';
import SplitByColumnDialog from './SplitByColumnDialog.vue';
import type { Input } from './use-input.ts';
import { useSplitCounts } from './use-split-counts.ts';

/** The cases of a split with their live counts. It changes `draft` in place. */
const { input } = defineProps<{ input: Input }>();
const draft = defineModel<SplitDraft>({ required: true });

const MATCHES = [
  { value: 'first', label: 'First match' },
  { value: 'all', label: 'All matches' },
] as const;
const [DEFAULT_ROW, ERROR_ROW] = [newRowId(), newRowId()];

const panes = useTemplateRef('panes');
const selected = shallowRef<number>();
const { counts, progress, error } = useSplitCounts(() => draft.value, input);

const names = computed(() => outputNames(draft.value));
const clashes = computed(() => clashingNames(draft.value));
const isSample = computed(() => counts.value?.isComplete === false);
const whole = computed(() => ({ total: counts.value?.rows ?? 0, isSample: isSample.value }));
const caseCounts = computed(() => {
  const byId = new Map(counts.value?.ids.map((id, at) => [id, counts.value?.cases[at]]));
  return draft.value.cases.map(({ id }, index) => (input.checked.value[index] && byId.get(id)) ?? undefined);
});
const preview = computed(() => {
  const row =
    selected.value === DEFAULT_ROW ? 'default' : selected.value === ERROR_ROW ? 'errors' : selected.value;
  return previewOf(draft.value, input, row);
});
const example = computed(() => {
  const { scope, values } = input;
  const index = likelyColumn(scope.value?.columns ?? [], values.value ?? []);
  const [column, value] = [scope.value?.columns.at(index), values.value?.at(index)?.find(({ text }) => text)];
  return `Type a condition${column && value ? `, such as ${columnReference(column.name)} == ${value.literal}` : ''}`;
});

/** Counts name cases by their place among the valid ones. */
function indexOfCounted(at: number): number {
  return draft.value.cases.findIndex(({ id }) => id === counts.value?.ids[at]);
}

function nameAt(at: number): string {
  return names.value[indexOfCounted(at)] ?? '';
}

function nameError(name: string): string | undefined {
  return clashes.value.has(name.toLowerCase()) ? 'Another output has this name.' : undefined;
}

function relax(each: DraftCase, condition: string): void {
  // A name made from the old condition stays.
  each.output = names.value[draft.value.cases.indexOf(each)];
  each.condition = condition;
  void panes.value?.focus(each.id);
}

async function splitByColumn(): Promise<void> {
  const kept = draft.value.cases.filter((each) => !isUnused(each));
  const added = await useDialogs().show<DraftCase[]>(SplitByColumnDialog, {
    point: input.point.value,
    scope: input.scope.value,
    sampled: input.values.value,
    cases: kept,
    takenNames: [...names.value, defaultOutputOf(draft.value), ERROR_OUTPUT.name],
  });
  if (!added) return;
  draft.value.cases = [...kept, ...added];
  selected.value = added[0].id;
}
</script>

<template>
  <ExpressionPanes
    ref="panes"
    v-model="draft.cases"
    v-model:selected="selected"
    class="split-panes"
    noun="case"
    :input
    :headings="['Output name', 'Condition', isSample ? 'Rows of the sample' : 'Rows']"
    :most="LIMITS.splitCases"
    :create="newCase"
  >
    <template #actions>
      <UiButton small :icon="ListTree" :disabled="!input.isSampled.value" @click="splitByColumn"
        >Split by column…</UiButton
      >
    </template>
    <template #status>
      <CountStatus v-if="counts" :counts :progress />
      <UiSegmented
        :model-value="draft.match ?? 'first'"
        class="match"
        :options="MATCHES"
        aria-label="A row goes to"
        @update:model-value="draft.match = $event"
      />
    </template>
    <template #default="{ row, index }">
      <NameField
        v-model="row.output"
        :label="`Output name ${index + 1}`"
        :fallback="names[index]"
        :error="nameError(names[index])"
      />
      <div role="cell">
        <RowExpression
          v-model="row.condition"
          :row-id="row.id"
          :label="`Condition ${index + 1}`"
          :placeholder="index === 0 ? example : 'Type a condition'"
          expected="condition"
        />
        <CaseNotes
          v-if="caseCounts[index]"
          :count="caseCounts[index]"
          :is-sample
          :name-at
          @move-above="panes?.move(index, indexOfCounted($event))"
          @relax="relax(row, $event)"
        />
      </div>
      <div role="cell">
        <template v-if="caseCounts[index]">
          <RowShare :rows="caseCounts[index].rows" v-bind="whole" />
          <p class="badges">
            <UiBadge v-if="caseCounts[index].nulls" title="Rows on which the condition is NULL"
              >{{ formatCount(caseCounts[index].nulls) }} NULL</UiBadge
            >
            <UiBadge v-if="caseCounts[index].faults" tone="danger">{{
              countOf(caseCounts[index].faults, 'error')
            }}</UiBadge>
          </p>
        </template>
      </div>
    </template>
    <template #last>
      <div
        class="grid-row default"
        role="row"
        :aria-current="selected === DEFAULT_ROW"
        @focusin="selected = DEFAULT_ROW"
        @click="selected = DEFAULT_ROW"
      >
        <span class="muted text" role="rowheader">Else</span>
        <NameField
          v-model="draft.defaultOutput"
          label="Default output name"
          :fallback="DEFAULT_OUTPUT_NAME"
          :error="nameError(defaultOutputOf(draft))"
        />
        <span class="muted text truncate" role="cell"
          >The default output takes the rows that match no case</span
        >
        <div role="cell"><RowShare v-if="counts" :rows="counts.defaultRows" v-bind="whole" /></div>
      </div>
      <div
        v-if="counts?.errorRows"
        class="grid-row errors"
        role="row"
        :aria-current="selected === ERROR_ROW"
        @click="selected = ERROR_ROW"
      >
        <span role="cell" />
        <span class="text" role="rowheader"
          ><button type="button" class="error-name" @focus="selected = ERROR_ROW">
            {{ ERROR_OUTPUT.name }}
          </button></span
        >
        <span class="muted text truncate" role="cell"
          >Rows that are redirected, or that would fail a run</span
        >
        <div role="cell"><RowShare :rows="counts.errorRows" v-bind="whole" /></div>
      </div>
    </template>
    <template #preview>
      <UiNotice v-if="error" class="uncounted" tone="warning"
        >Not every row could be counted. {{ inEditorWords(error) }}</UiNotice
      >
      <RowPreview v-if="preview" v-bind="preview" :debounce="80" />
    </template>
  </ExpressionPanes>
</template>

<style scoped>
.split-panes {
  --cells: min(18%, 180px) minmax(0, 1fr) clamp(150px, 20%, 200px);
}
.split-panes :deep([role='columnheader']:last-child) {
  text-align: right;
}
.match {
  --control-height: 24px;
  font-size: var(--text-small);
}
.text {
  line-height: var(--control-height);
}
.badges {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  justify-content: end;
}
.default {
  --bar: var(--text-muted);
}
.errors {
  --bar: var(--danger);
}
.error-name {
  padding: 0 9px;
  color: var(--danger);
}
.uncounted {
  flex: none;
  margin: 8px 12px 0;
}
</style>
