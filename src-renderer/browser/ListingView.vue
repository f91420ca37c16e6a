<script setup lang="ts">
import { ChartColumn, ListFilter, Maximize2 } from '@lucide/vue';
import { type Component, computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import type { Arrangement, Filter } from '../../src-shared/ipc/listing.ts';
import type { Cell } from '../../src-shared/ipc/page.ts';
import { countOf, formatCount } from '../../src-shared/wording.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import DataGrid from '../grid/DataGrid.vue';
import { api } from '../ipc/api.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useRun } from '../stores/run.ts';
import type { MenuItem } from '../ui/menu-item.ts';
import UiButton from '../ui/UiButton.vue';

import UiNotice from '../ui/UiNotice.vue';
import ActivityPill from './ActivityPill.vue';
import ColumnProfile from './ColumnProfile.vue';
import ExportMenu from './ExportMenu.vue';
import FilterRow from './FilterRow.vue';
import TypedField from './TypedField.vue';
import type { PaneRows } from './use-listing.ts';
import ValueDialog from './ValueDialog.vue';

/** The grid of a table or a query, with its tools. The slot shows while there are no rows. */
const { rows, name } = defineProps<{
  rows: PaneRows;
  name: string;
  path: string;
  rowAction?: { label: string; icon: Component; run: (row: number) => unknown };
}>();
const run = useRun();
const dialogs = useDialogs();
const grid = useTemplateRef('grid');
const filters = useTemplateRef('filters');
const active = shallowRef({ row: 0, column: 0 });
const isProfiling = shallowRef(false);
const isUnsettled = computed(() => Boolean(rows.activity) || rows.isBehind || run.isRunning);
const extent = computed(() => {
  const [shown = 0, all = 0] = [rows.shown?.count, rows.all?.count];
  return `${shown === all ? '' : `${formatCount(shown)} of `}${countOf(all, 'row')}`;
});

const arrange = (change: Partial<Arrangement>): void => rows.arrange({ ...rows.arrangement, ...change });

function sortBy(column: number): void {
  const { sort } = rows.arrangement;
  if (sort?.column !== column) arrange({ sort: { column, order: 'ascending' } });
  else arrange({ sort: sort.order === 'ascending' ? { column, order: 'descending' } : undefined });
}

function addFilter(filter: Omit<Filter, 'column'>): void {
  arrange({ filters: [...rows.arrangement.filters, { column: active.value.column, ...filter }] });
}

async function startFilter(): Promise<void> {
  addFilter({ test: 'contains', value: '' });
  await nextTick();
  filters.value?.querySelector<HTMLElement>('[role=group]:last-child input')?.focus();
}

function keepRowsWith(cell?: Cell): void {
  if (cell === null) addFilter({ test: 'isNull', value: '' });
  else if (typeof cell === 'string') addFilter({ test: cell === '' ? 'isEmpty' : 'equals', value: cell });
}

async function showValue(): Promise<void> {
  if (!rows.shown) return;
  const title = `${rows.shown.columns[active.value.column].name}, row ${formatCount(active.value.row + 1)}`;
  const cell = await api.browse.cell({ pane: rows.pane, id: rows.shown.id, ...active.value });
  await dialogs.show(ValueDialog, { title, cell });
}

function goToRow(event: KeyboardEvent): void {
  const digits = (event.target as HTMLInputElement).value.replace(/\D/g, '');
  if (digits === '') return;
  grid.value?.goTo({ row: Math.max(0, Number(digits) - 1) });
  grid.value?.focus();
}

const menuItems = computed((): MenuItem[] => {
  const cell = grid.value?.rowAt(active.value.row)?.[active.value.column];
  const isFilterable = cell === null || typeof cell === 'string';
  return [
    { label: 'Show whole value', icon: Maximize2, disabled: cell === undefined, run: showValue },
    {
      label: 'Keep rows with this value',
      icon: ListFilter,
      disabled: !isFilterable,
      startsGroup: true,
      run: () => keepRowsWith(cell),
    },
    { label: 'Profile this column', icon: ChartColumn, run: () => (isProfiling.value = true) },
  ];
});

watch(
  () => rows.arrangement,
  () => grid.value?.goTo({ row: Math.min(0, active.value.row) }),
);
</script>

<template>
  <div class="listing-view">
    <div v-if="rows.shown" class="tools">
      <TypedField
        class="search"
        :text="rows.arrangement.search"
        aria-label="Search all columns"
        placeholder="Search all columns"
        @typed="arrange({ search: $event })"
      />
      <UiButton variant="ghost" :icon="ListFilter" @click="startFilter">Filter</UiButton>
      <UiButton
        variant="ghost"
        :icon="ChartColumn"
        :aria-pressed="isProfiling"
        @click="isProfiling = !isProfiling"
        >Profile</UiButton
      >
      <ExportMenu :pane="rows.pane" :listing="rows.shown" :path :name :disabled="isUnsettled" />
      <UiButton
        v-if="rowAction"
        variant="ghost"
        :icon="rowAction.icon"
        :disabled="active.row < 0"
        @click="rowAction.run(active.row)"
        >{{ rowAction.label }}</UiButton
      >
      <span class="extent muted numeric" :role="rows.activity ? undefined : 'status'">{{ extent }}</span>
      <input
        class="ui-field go-to numeric"
        inputmode="numeric"
        aria-label="Go to row"
        placeholder="Go to row"
        @keydown.enter.prevent="goToRow"
      />
    </div>
    <div v-if="rows.shown && rows.arrangement.filters.length > 0" ref="filters" class="tools filters">
      <FilterRow
        v-for="(filter, index) in rows.arrangement.filters"
        :key="index"
        :model-value="filter"
        :columns="rows.shown.columns"
        @update:model-value="arrange({ filters: rows.arrangement.filters.with(index, $event) })"
        @remove="arrange({ filters: rows.arrangement.filters.toSpliced(index, 1) })"
      />
    </div>
    <UiNotice v-if="rows.error" class="notice" tone="danger">{{ inEditorWords(rows.error) }}</UiNotice>
    <UiNotice v-if="rows.all?.shortfall" class="notice" tone="warning">{{
      inEditorWords(rows.all.shortfall)
    }}</UiNotice>
    <div class="rows">
      <template v-if="rows.shown && rows.source">
        <DataGrid
          ref="grid"
          :class="{ behind: rows.isBehind }"
          :label="name"
          :columns="rows.shown.columns"
          :rows="rows.source"
          :sort="rows.arrangement.sort"
          :row-action
          :menu-items
          @heading="sortBy"
          @select="active = $event"
        />
        <p v-if="rows.shown.count === 0" class="nothing muted">
          {{ rows.all?.count ? 'No rows match.' : 'No rows.' }}
        </p>
        <ColumnProfile
          v-if="isProfiling && !rows.error"
          :pane="rows.pane"
          :listing="rows.shown"
          :column="active.column"
          :is-waiting="isUnsettled"
          @keep="keepRowsWith"
        />
      </template>
      <slot v-else-if="!rows.activity && !rows.error" />
      <ActivityPill v-if="rows.activity" :activity="rows.activity" @stop="rows.stop" />
    </div>
  </div>
</template>

<style scoped>
.listing-view {
  container-type: inline-size;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.tools {
  display: flex;
  flex: none;
  gap: 4px;
  align-items: center;
  padding: 6px 8px;
  border-bottom: 1px solid var(--border);
  [aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
}
.filters {
  flex-wrap: wrap;
  column-gap: 16px;
  max-height: 30%;
  overflow: auto;
}
.search {
  flex: 0 4 220px;
  min-width: 80px;
  margin-right: 4px;
}
.extent {
  flex: none;
  margin: 0 8px 0 auto;
}
.go-to {
  flex: 0 1 104px;
}
/* Icons alone. The words stay for a screen reader. */
@container (width < 780px) {
  .tools :deep(.ui-button.ghost) {
    gap: 0;
    padding: 0 6px;
    font-size: 0;
  }
}
.notice {
  flex: none;
  margin: 8px;
  white-space: pre-line;
}
.rows {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 0;
}
.behind {
  opacity: 0.5;
  transition: opacity 0.1s 0.2s;
}
.nothing {
  position: absolute;
  top: 44px;
  left: 16px;
}
</style>
