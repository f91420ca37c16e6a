<script setup lang="ts" generic="Row extends { id: number }">
import { GripVertical } from '@lucide/vue';
import { useResizeObserver } from '@vueuse/core';
import { shallowRef, useTemplateRef, watch } from 'vue';
import './rows.css';

/** The grid of `ExpressionPanes`. Its slots give the cells after Order, and rows that stay at the end. */
defineProps<{ label: string; noun: string; headings: readonly string[]; rows: readonly Row[] }>();
const emit = defineEmits<{ move: [from: number, to: number] }>();
defineSlots<{ default(props: { row: Row; index: number }): unknown; last(): unknown }>();
const selected = defineModel<number | undefined>('selected');

// A message that appears under the row being typed in must not be hidden below the fold.
const table = useTemplateRef('table');
const current = shallowRef<HTMLElement>();
let measured: Element | undefined;
watch(
  selected,
  () =>
    (current.value = table.value?.querySelector<HTMLElement>(':scope > [aria-current=true]') ?? undefined),
  { flush: 'post' },
);
useResizeObserver(current, ([{ target }]) => {
  if (target === measured && target.matches(':focus-within')) target.scrollIntoView({ block: 'nearest' });
  measured = target;
});

const dragged = shallowRef<number>();
const over = shallowRef<number>();

function startDrag({ dataTransfer, target }: DragEvent, index: number): void {
  dataTransfer?.setDragImage((target as Element).closest('.grid-row') as Element, 16, 16);
  dragged.value = index;
}

/** Caught on the way down, since the fields in a row would take the drop as text. */
function drag(event: DragEvent, index: number): void {
  if (dragged.value === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  over.value = index;
  if (event.type === 'drop') emit('move', dragged.value, index);
}

function dropSide(index: number): string | undefined {
  if (dragged.value === undefined || over.value !== index || dragged.value === index) return undefined;
  return dragged.value < index ? 'below' : 'above';
}
</script>

<template>
  <div ref="table" class="ordered-rows" role="table" :aria-label="label">
    <div class="grid-row headings" role="row">
      <span v-for="heading in ['Order', ...headings]" :key="heading" class="caption" role="columnheader">{{
        heading
      }}</span>
    </div>
    <div
      v-for="(row, index) in rows"
      :key="row.id"
      class="grid-row"
      :class="dropSide(index)"
      role="row"
      :aria-current="row.id === selected"
      @focusin="selected = row.id"
      @click="selected = row.id"
      @keydown.alt.up.prevent="emit('move', index, index - 1)"
      @keydown.alt.down.prevent="emit('move', index, index + 1)"
      @dragover.capture="drag($event, index)"
      @drop.capture="drag($event, index)"
    >
      <span
        class="order muted numeric"
        role="rowheader"
        draggable="true"
        :title="`Drag to move this ${noun}, or press Alt+Up or Alt+Down`"
        @dragstart="startDrag($event, index)"
        @dragend="dragged = over = undefined"
      >
        <GripVertical aria-hidden="true" />{{ index + 1 }}
      </span>
      <slot :row :index />
    </div>
    <div class="last"><slot name="last" /></div>
  </div>
</template>

<style scoped>
.ordered-rows {
  flex: 1;
  min-height: 0;
  overflow: auto;
  scroll-padding: 24px 0 38px;
  &:has(.last > :nth-child(2)) {
    scroll-padding-bottom: 76px;
  }
}
/* What is always in view needs no scrolling to. */
.last :deep(*) {
  scroll-margin-bottom: -76px;
}
.headings,
.last {
  position: sticky;
  z-index: 1;
  background: var(--bg-surface);
}
.headings {
  top: 0;
  padding-block: 3px;
}
.last {
  bottom: 0;
  box-shadow: 0 -1px var(--border);
}
.order {
  display: flex;
  gap: 2px;
  align-items: center;
  height: var(--control-height);
  margin-left: -4px;
  cursor: grab;
}
.above {
  box-shadow: 0 2px var(--accent) inset;
}
.below {
  box-shadow: 0 -2px var(--accent) inset;
}
</style>
