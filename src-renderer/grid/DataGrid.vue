<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { useFocus } from '@vueuse/core';
import { type Component, computed, useId, useTemplateRef, watch } from 'vue';
import { isNumeric } from '../../src-shared/data/types.ts';
import type { PageColumn, Row } from '../../src-shared/ipc/page.ts';
import { formatCount } from '../../src-shared/wording.ts';
import { useCommand } from '../stores/commands.ts';
import type { MenuItem } from '../ui/menu-item.ts';
import UiContextMenu from '../ui/UiContextMenu.vue';
import CellText from './CellText.vue';
import { copyCells } from './copy-cells.ts';
import GridHeading from './GridHeading.vue';
import type { RowSource } from './row-source.ts';
import { useColumnWidths } from './use-column-widths.ts';
import { HEADER_HEIGHT, ROW_HEIGHT, useGridScroll } from './use-grid-scroll.ts';
import { type Place, useGridSelection } from './use-grid-selection.ts';
import { useRows } from './use-rows.ts';

/** Fills a flex column, or a parent of a fixed height. */
const props = defineProps<{
  label: string;
  columns: readonly PageColumn[];
  rows: readonly Row[] | RowSource;
  /** Offered on each row: by a button, Enter, a double click and the context menu. */
  rowAction?: { label: string; icon: Component; run: (row: number) => unknown };
  sort?: { column: number; order: 'ascending' | 'descending' };
  /** More for the context menu of the active cell. */
  menuItems?: readonly MenuItem[];
}>();
/** `select` tells of the active cell, whose row is -1 in the header; `heading` of a click or Enter there. */
const emit = defineEmits<{ select: [place: Place]; heading: [column: number] }>();

const id = useId();
const viewport = useTemplateRef('viewport');
const { focused } = useFocus(viewport);
const count = computed(() => ('load' in props.rows ? props.rows.count : props.rows.length));
const { top, left, width, height, scrollHeight, visibleRows, showRow } = useGridScroll(
  viewport,
  () => count.value,
);
const rowAt = useRows(
  () => props.rows,
  () => props.columns.length,
  () => visibleRows.value,
);
const shownRows = computed(() => {
  const { first, last } = visibleRows.value;
  return Array.from({ length: last - first + 1 }, (_, at) => ({ row: first + at, cells: rowAt(first + at) }));
});
const { edges, resize, fit } = useColumnWidths(
  () => props.columns,
  () => shownRows.value.map(({ cells }) => cells).filter((cells) => cells !== undefined),
);
const { active, range, select, extendTo, selectAll, placeAfter } = useGridSelection(() => ({
  rows: count.value,
  columns: props.columns.length,
}));
const gutter = computed(() => formatCount(count.value).length * 7 + (props.rowAction ? 46 : 24));
const shownColumns = computed(() =>
  props.columns.flatMap(({ type }, column) => {
    const [start, end] = [edges.value[column], edges.value[column + 1]];
    const isShown = end > left.value && start < left.value + width.value;
    return isShown ? [{ column, start, width: end - start, isNumber: type && isNumeric(type) }] : [];
  }),
);
const indent = computed(() => (shownColumns.value.at(0)?.start ?? 0) - left.value);
const activeId = computed(() => {
  const { row, column } = active.value;
  const isDrawn =
    (row < 0 || shownRows.value.some((each) => each.row === row)) &&
    shownColumns.value.some((each) => each.column === column);
  return isDrawn ? `${id}-${row}-${column}` : undefined;
});

const isRowSelected = (row: number): boolean => row >= range.value.top && row <= range.value.bottom;
const isSelected = (row: number, column: number): boolean =>
  isRowSelected(row) && column >= range.value.left && column <= range.value.right;

function cellAttributes(
  row: number,
  { column, width, isNumber }: (typeof shownColumns.value)[number],
): object {
  return {
    id: `${id}-${row}-${column}`,
    class: ['cell', { number: isNumber, active: row === active.value.row && column === active.value.column }],
    style: { width: `${width}px` },
    'aria-colindex': column + 2,
  };
}

function showActive(): void {
  const { row, column } = active.value;
  showRow(Math.max(0, row));
  const leftmost = edges.value[column + 1] + gutter.value - width.value;
  viewport.value?.scrollTo({ left: Math.min(edges.value[column], Math.max(left.value, leftmost)) });
}

function goTo(place: Partial<Place>): void {
  select({ ...active.value, ...place });
  showActive();
}

function press(event: PointerEvent, row: number, column: number): void {
  if (event.shiftKey) extendTo({ row, column });
  else if (event.button === 0 || !isSelected(row, column)) select({ row, column });
}

function pressRow(event: PointerEvent, row: number): void {
  select({ row, column: 0 }, { row: event.shiftKey ? range.value.top : row, column: Infinity });
}

function onKey(event: KeyboardEvent): void {
  const { row, column } = active.value;
  const place = placeAfter(event, Math.max(1, shownRows.value.length - 2));
  if (event.altKey && (event.key === 'ArrowLeft' || event.key === 'ArrowRight')) {
    resize(column, edges.value[column + 1] - edges.value[column] + (event.key === 'ArrowLeft' ? -24 : 24));
  } else if (place) {
    (event.shiftKey ? extendTo : select)(place);
    showActive();
  } else if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
  else if (row < 0) emit('heading', column);
  else void props.rowAction?.run(row);
  event.preventDefault();
}

const copy = (withNames: boolean): Promise<void> =>
  copyCells(props.columns, props.rows, range.value, withNames);
const menu = computed((): MenuItem[] => {
  const [{ rowAction }, { row }] = [props, active.value];
  return [
    { label: 'Copy', icon: Copy, disabled: row < 0, run: () => copy(false) },
    { label: 'Copy with column names', icon: Copy, run: () => copy(true) },
    ...(props.menuItems ?? []),
    ...(rowAction && row >= 0 ? [{ ...rowAction, startsGroup: true, run: () => rowAction.run(row) }] : []),
  ];
});

const whileFocused = { enabled: () => focused.value, inDialogs: true };
useCommand('copy', () => copy(active.value.row < 0), whileFocused);
useCommand('selectAll', selectAll, whileFocused);
watch(active, (place) => emit('select', place), { immediate: true });
defineExpose({ goTo, rowAt, focus: () => viewport.value?.focus() });
</script>

<template>
  <UiContextMenu :items="menu">
    <div class="data-grid">
      <div
        ref="viewport"
        class="viewport"
        role="grid"
        tabindex="0"
        aria-readonly="true"
        aria-multiselectable="true"
        :aria-label="label"
        :aria-rowcount="count + 1"
        :aria-colcount="columns.length + 1"
        :aria-activedescendant="activeId"
        @keydown="onKey"
      >
        <div
          :style="{
            height: `${scrollHeight}px`,
            width: `${gutter + (edges.at(-1) ?? 0)}px`,
            minWidth: '100%',
          }"
        >
          <div
            class="sheet"
            :style="{
              width: `${width}px`,
              height: `${Math.min(height, scrollHeight)}px`,
              '--gutter': `${gutter}px`,
              '--indent': `${indent}px`,
              '--row-height': `${ROW_HEIGHT}px`,
            }"
          >
            <div
              class="row header"
              role="row"
              aria-rowindex="1"
              :style="{ '--row-height': `${HEADER_HEIGHT}px` }"
            >
              <div class="gutter" role="columnheader" aria-colindex="1" @click="selectAll">
                <span class="visually-hidden">Row</span>
              </div>
              <GridHeading
                v-for="shown in shownColumns"
                :key="shown.column"
                v-bind="cellAttributes(-1, shown)"
                :column="columns[shown.column]"
                :width="shown.width"
                :order="sort?.column === shown.column ? sort.order : undefined"
                @pointerdown="select({ row: -1, column: shown.column })"
                @click="emit('heading', shown.column)"
                @resize="resize(shown.column, $event)"
                @fit="fit(shown.column)"
              />
            </div>
            <div role="rowgroup" :style="{ marginTop: `${-(top % ROW_HEIGHT)}px` }">
              <div
                v-for="({ row, cells }, slot) in shownRows"
                :key="slot"
                class="row"
                :class="{ current: isRowSelected(row) }"
                role="row"
                :aria-rowindex="row + 2"
                :aria-busy="!cells"
                @dblclick="rowAction?.run(row)"
              >
                <div
                  class="gutter numeric"
                  role="rowheader"
                  aria-colindex="1"
                  @pointerdown="pressRow($event, row)"
                >
                  <button
                    v-if="rowAction"
                    type="button"
                    class="action"
                    tabindex="-1"
                    :title="rowAction.label"
                    :aria-label="rowAction.label"
                    @mousedown.prevent
                    @dblclick.stop
                    @click="rowAction.run(row)"
                  >
                    <component :is="rowAction.icon" aria-hidden="true" />
                  </button>
                  {{ formatCount(row + 1) }}
                </div>
                <div
                  v-for="shown in shownColumns"
                  :key="shown.column"
                  v-bind="cellAttributes(row, shown)"
                  role="gridcell"
                  :aria-selected="isSelected(row, shown.column)"
                  @pointerdown="press($event, row, shown.column)"
                  @pointerenter="$event.buttons === 1 && focused && extendTo({ row, column: shown.column })"
                >
                  <CellText v-if="cells" :cell="cells[shown.column]" />
                </div>
              </div>
            </div>
          </div>
        </div>
      </div>
    </div>
  </UiContextMenu>
</template>

<style scoped src="./data-grid.css"></style>
