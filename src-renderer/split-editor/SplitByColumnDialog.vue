<script setup lang="ts">
import { computed, reactive, shallowRef, watch } from 'vue';
import { checkExpression, columnReference, type Scope } from '../../src-shared/expression/index.ts';
import type { SampleSummary, ValueCount } from '../../src-shared/ipc/live-counts.ts';
import type { Point } from '../../src-shared/ipc/subjects/preview.ts';
import { LIMITS } from '../../src-shared/limits.ts';
import { unusedName } from '../../src-shared/names.ts';
import { countOf, formatCount } from '../../src-shared/wording.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiDialog from '../ui/UiDialog.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiSelect from '../ui/UiSelect.vue';
import UiTextField from '../ui/UiTextField.vue';
import CountStatus from './CountStatus.vue';
import { likelyColumn } from './likely-column.ts';
import RowShare from './RowShare.vue';
import { type DraftCase, nameForValue, newCase } from './split-draft.ts';

/** Gives the new cases. `cases` are those that the split has already. */
const props = defineProps<{
  point: Point;
  scope: Scope;
  sampled: SampleSummary['values'];
  cases: readonly DraftCase[];
  takenNames: readonly string[];
}>();
const emit = defineEmits<{ close: [cases?: DraftCase[]] }>();

const options = props.scope.columns.map(({ name }, index) => {
  const reference = columnReference(name);
  return {
    value: index,
    label: name,
    disabled: !checkExpression(`${reference} == ${reference}`, props.scope).expression,
  };
});
const chosen = shallowRef(likelyColumn(props.scope.columns, props.sampled));
const column = computed(() => props.scope.columns[chosen.value].name);

const { result, progress, error, isLoading } = useLatest(
  () => ({ ...props.point, column: column.value }),
  api.preview.countValues,
);
const counts = computed(() => (isLoading.value ? progress.value : result.value));

const search = shallowRef('');
const ticked = reactive(new Set<string>());
watch(chosen, () => ticked.clear());

const existing = new Set(props.cases.map(({ condition }) => condition.trim()));
const values = computed(() =>
  (counts.value?.values ?? []).map((each) => {
    const reference = columnReference(column.value);
    const condition = each.text === null ? `ISNULL(${reference})` : `${reference} == ${each.literal}`;
    return { ...each, condition, hasCase: existing.has(condition) };
  }),
);
const shown = computed(() =>
  values.value.filter((each) => labelOf(each).toLowerCase().includes(search.value.toLowerCase())),
);
const free = computed(() => shown.value.filter(({ hasCase }) => !hasCase));
const isAllTicked = computed(
  () => free.value.length > 0 && free.value.every(({ condition }) => ticked.has(condition)),
);
const picked = computed(() => values.value.filter(({ condition }) => ticked.has(condition)));
const isTooMany = computed(() => props.cases.length + picked.value.length > LIMITS.splitCases);

/** Text stays in its quotes, where outer spaces show. */
function labelOf({ text, literal }: ValueCount): string {
  return text === null ? 'NULL' : literal.startsWith('"') ? literal : text;
}

function tick(some: readonly { condition: string }[], isOn?: boolean): void {
  for (const { condition } of some) ticked[isOn ? 'add' : 'delete'](condition);
}

function accept(): void {
  const taken = [...props.takenNames];
  const cases = picked.value.map(({ text, condition }) => {
    const output = unusedName(taken, nameForValue(text));
    taken.push(output);
    return newCase({ output, condition, wantsTable: true });
  });
  emit('close', cases);
}
</script>

<template>
  <UiDialog
    title="Split by column"
    description="Each value that you tick gets a case and a table of its own."
    :ok-label="picked.length > 0 ? `Add ${countOf(picked.length, 'case')}` : 'Add cases'"
    :can-ok="picked.length > 0 && !isTooMany"
    @ok="accept"
    @cancel="emit('close')"
  >
    <div class="choosers">
      <UiSelect v-model="chosen" :options aria-label="Column" />
      <UiTextField v-model="search" aria-label="Search values" placeholder="Search values" />
    </div>
    <div class="values">
      <div class="all">
        <UiCheckbox
          :model-value="isAllTicked"
          :indeterminate="!isAllTicked && picked.length > 0"
          :label="`All ${countOf(free.length, 'value')}`"
          @update:model-value="tick(free, $event)"
        />
        <CountStatus v-if="counts" :counts :progress="isLoading ? counts : undefined" />
      </div>
      <ul aria-label="Values">
        <li v-for="each in shown" :key="each.condition">
          <UiCheckbox
            class="mono value"
            :model-value="each.hasCase || ticked.has(each.condition)"
            :disabled="each.hasCase"
            :label="labelOf(each)"
            @update:model-value="tick([each], $event)"
          />
          <RowShare :rows="each.rows" :total="counts?.rows ?? 0" :is-sample="isLoading" />
        </li>
      </ul>
    </div>
    <UiNotice v-if="error" tone="danger">{{ inEditorWords(error) }}</UiNotice>
    <UiNotice v-if="isTooMany" tone="danger"
      >A split is limited to {{ formatCount(LIMITS.splitCases) }} cases. Tick fewer values.</UiNotice
    >
    <p v-if="counts?.otherRows" class="muted">
      {{ countOf(counts.otherRows, 'row') }} with other values will take the default output.
    </p>
  </UiDialog>
</template>

<style scoped>
.choosers {
  display: flex;
  gap: 8px;
}
.values {
  display: flex;
  flex-direction: column;
  height: 320px;
  min-height: 90px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
.all {
  display: flex;
  justify-content: space-between;
  padding: 4px 10px;
  border-bottom: 1px solid var(--border);
  background: var(--bg-app);
}
ul {
  overflow: auto;
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 200px;
  padding: 0 10px;
  content-visibility: auto;
  contain-intrinsic-block-size: var(--control-height);
  &:hover {
    background: var(--bg-hover);
  }
}
.value :deep(span) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
</style>
