<script setup lang="ts" generic="Row extends { id: number }">
import { ArrowDown, ArrowUp, Plus, Trash2 } from '@lucide/vue';
import { computed, nextTick, onMounted, provide } from 'vue';
import { inEditorWords } from '../editors/editor-wording.ts';
import { moved } from '../editors/fields/editable.ts';
import UiButton from '../ui/UiButton.vue';
import UiIconButton from '../ui/UiIconButton.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiPanes from '../ui/UiPanes.vue';
import FunctionPane from './FunctionPane.vue';
import InsertTree from './InsertTree.vue';
import OrderedRows from './OrderedRows.vue';
import { type Field, ROW_FIELDS } from './row-fields.ts';
import { nameItems } from './tree-items.ts';
import type { Input } from './use-input.ts';

/** Names, functions, and a grid whose rows each hold a `RowExpression`, above a preview. `noun` names one row. */
const props = defineProps<{
  input: Input;
  noun: string;
  headings: readonly string[];
  most: number;
  create: () => Row;
}>();
defineSlots<{
  default(props: { row: Row; index: number }): unknown;
  last(): unknown;
  actions(): unknown;
  status(): unknown;
  preview(): unknown;
}>();
const rows = defineModel<Row[]>({ required: true });
/** A row's id. */
const selected = defineModel<number | undefined>('selected');

const STACK = [
  { name: 'trees', label: 'columns and functions', size: 28 },
  { name: 'grid', label: 'the grid', min: 20 },
  { name: 'preview', label: 'the preview', size: 27, min: 5 },
];
const TREES = [
  { name: 'names', label: 'columns', size: 44, min: 20 },
  { name: 'functions', label: 'functions', min: 20 },
];

const fields = new Map<number, () => Field | null>();
const names = computed(() => {
  const { scope, values } = props.input;
  return scope.value ? nameItems(scope.value, values.value) : [];
});
const at = computed(() => rows.value.findIndex(({ id }) => id === selected.value));

async function focus(id: number | undefined): Promise<void> {
  selected.value = id;
  await nextTick();
  if (id !== undefined) fields.get(id)?.()?.focus();
}

async function add(): Promise<void> {
  if (rows.value.length >= props.most) return;
  const row = props.create();
  rows.value = [...rows.value, row];
  await focus(row.id);
}

async function remove(): Promise<void> {
  const rest = rows.value.toSpliced(at.value, 1);
  const next = rest.at(Math.min(at.value, rest.length - 1));
  rows.value = rest;
  await (next ? focus(next.id) : add());
}

async function move(from: number, to: number): Promise<void> {
  if (to < 0 || to >= rows.value.length) return;
  const { id } = rows.value[from];
  const focused = document.activeElement;
  rows.value = moved(rows.value, from, to);
  await nextTick();
  // Moving an element takes the focus from it, and so does disabling the button that has reached an end.
  const isOnButton = focused === document.activeElement && focused?.matches('.move > :enabled');
  if (isOnButton) selected.value = id;
  else await focus(id);
}

async function insert(snippet: string): Promise<void> {
  if (at.value < 0) await add();
  fields.get(rows.value[at.value]?.id)?.()?.insert(snippet);
}

function advance(id: number): void {
  const index = rows.value.findIndex((row) => row.id === id);
  const next = rows.value.at(index + 1);
  if (next) void focus(next.id);
  else if (props.input.checked.value[index]) void add();
}

provide(ROW_FIELDS, { input: props.input, fields, advance });
// After the dialog has placed the focus.
onMounted(() => setTimeout(() => void (rows.value.length > 0 ? focus(rows.value[0].id) : add())));
defineExpose({ move, focus });
</script>

<template>
  <div class="expression-panes">
    <UiPanes id="expression-stack" class="stack" direction="vertical" :panes="STACK">
      <template #trees>
        <UiPanes id="expression-trees" direction="horizontal" :panes="TREES">
          <template #names>
            <InsertTree
              label="Columns and variables"
              :items="names"
              :open="['Columns', 'Parameters', 'Variables']"
              @insert="insert"
            />
          </template>
          <template #functions><FunctionPane @insert="insert" /></template>
        </UiPanes>
      </template>
      <template #grid>
        <div class="tools">
          <UiButton small :icon="Plus" :disabled="rows.length >= most" @click="add">Add {{ noun }}</UiButton>
          <slot name="actions" />
          <UiIconButton
            small
            class="move"
            :icon="ArrowUp"
            :label="`Move ${noun} up`"
            shortcut="Alt+Up"
            :disabled="at < 1"
            @click="move(at, at - 1)"
          />
          <UiIconButton
            small
            class="move"
            :icon="ArrowDown"
            :label="`Move ${noun} down`"
            shortcut="Alt+Down"
            :disabled="at < 0 || at === rows.length - 1"
            @click="move(at, at + 1)"
          />
          <UiIconButton small :icon="Trash2" :label="`Remove ${noun}`" :disabled="at < 0" @click="remove" />
          <div class="status"><slot name="status" /></div>
        </div>
        <OrderedRows v-model:selected="selected" :label="`Each ${noun}`" :noun :headings :rows @move="move">
          <template #default="cell"><slot v-bind="cell" /></template>
          <template #last><slot name="last" /></template>
        </OrderedRows>
      </template>
      <template #preview>
        <UiNotice v-if="input.problem.value" class="problem" tone="warning">{{
          inEditorWords(input.problem.value)
        }}</UiNotice>
        <slot v-else name="preview" />
      </template>
    </UiPanes>
  </div>
</template>

<style scoped>
/* In a small window or at a high zoom, the panes scroll as one instead of shrinking to nothing. */
.expression-panes {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
  > .stack {
    min-height: 520px;
  }
}
.tools,
.status {
  display: flex;
  gap: 6px;
  align-items: center;
}
.tools {
  flex: none;
  flex-wrap: wrap;
  padding: 5px 12px;
  border-bottom: 1px solid var(--border);
  background: var(--bg-app);
}
.status {
  gap: 12px;
  margin-left: auto;
}
.problem {
  margin: 8px 12px;
}
</style>
