<script setup lang="ts" generic="Row">
import { ArrowDown, ArrowUp, Plus, X } from '@lucide/vue';
import { computed, nextTick, useTemplateRef } from 'vue';
import UiButton from '../../ui/UiButton.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import { editable, moved } from './editable.ts';
import FieldTable from './FieldTable.vue';

/** A list as a table whose rows can be added, removed and, if `ordered`, moved. `noun` names one row. */
const props = defineProps<{
  noun: string;
  headings: readonly string[];
  create: () => Row;
  ordered?: boolean;
}>();
/** The keys of `row` can be bound with `v-model`; `set` replaces it whole. */
defineSlots<{
  default(props: { row: Row; index: number; number: number; set: (row: Row) => void }): unknown;
  actions?(): unknown;
}>();
const emit = defineEmits<{ add: [] }>();
const rows = defineModel<Row[]>({ required: true });

const root = useTemplateRef('root');
const table = useTemplateRef('table');
const allHeadings = computed(() => [...props.headings, props.ordered ? ':78px' : ':30px']);

function set(index: number, row: Row): void {
  rows.value = rows.value.with(index, row);
}

function fieldsOf(row: Row, index: number): Row {
  if (typeof row !== 'object' || row === null) return row;
  return editable(computed({ get: () => row, set: (next) => set(index, next) }));
}

async function change(next: Row[], focus: string): Promise<void> {
  rows.value = next;
  await nextTick();
  root.value?.querySelector<HTMLElement>(focus)?.focus();
}

async function add(): Promise<void> {
  table.value?.showAll();
  await change([...rows.value, props.create()], 'tr:last-child :is(input, select)');
  emit('add');
}

/** The focus follows the row, onto the other arrow where it has reached an end. */
function move(index: number, step: -1 | 1): Promise<void> {
  const to = index + step;
  const arrow = to === 0 || (step > 0 && to < rows.value.length - 1) ? 'down' : 'up';
  return change(moved(rows.value, index, to), `tbody tr:nth-child(${to + 1}) .${arrow} button`);
}
</script>

<template>
  <div ref="root" class="rows-field">
    <FieldTable ref="table" v-slot="{ row, index }" :label="`Each ${noun}`" :headings="allHeadings" :rows>
      <slot :row="fieldsOf(row, index)" :index :number="index + 1" :set="(next) => set(index, next)" />
      <td>
        <div class="buttons">
          <template v-if="ordered">
            <UiIconButton
              small
              class="up"
              :icon="ArrowUp"
              :label="`Move ${noun} ${index + 1} up`"
              :disabled="index === 0"
              @click="move(index, -1)"
            />
            <UiIconButton
              small
              class="down"
              :icon="ArrowDown"
              :label="`Move ${noun} ${index + 1} down`"
              :disabled="index === rows.length - 1"
              @click="move(index, 1)"
            />
          </template>
          <UiIconButton
            small
            :icon="X"
            :label="`Remove ${noun} ${index + 1}`"
            @click="change(rows.toSpliced(index, 1), '.add')"
          />
        </div>
      </td>
    </FieldTable>
    <div class="actions">
      <UiButton small class="add" :icon="Plus" @click="add">Add {{ noun }}</UiButton>
      <slot name="actions" />
    </div>
  </div>
</template>

<style scoped>
.rows-field {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}
.buttons,
.actions {
  display: flex;
}
.actions {
  flex-wrap: wrap;
  gap: 6px;
}
</style>
