<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { computed } from 'vue';
import { formatType, TYPE_KINDS } from '../../src-shared/data/types.ts';
import type { PageColumn } from '../../src-shared/ipc/page.ts';

const props = defineProps<{ column: PageColumn; width: number; order?: 'ascending' | 'descending' }>();
const emit = defineEmits<{ resize: [width: number]; fit: [] }>();
const title = computed(() => {
  const { name, type } = props.column;
  return type ? `${name}\n${formatType(type)}, ${TYPE_KINDS[type.kind].description}` : name;
});
let grabbed = { x: 0, width: 0 };

function grab(event: PointerEvent): void {
  grabbed = { x: event.clientX, width: props.width };
  (event.target as Element).setPointerCapture(event.pointerId);
}

function drag(event: PointerEvent): void {
  if ((event.target as Element).hasPointerCapture(event.pointerId))
    emit('resize', grabbed.width + event.clientX - grabbed.x);
}
</script>

<template>
  <div class="heading" role="columnheader" :aria-sort="order" :title>
    <span class="truncate">{{ column.name }}</span>
    <component
      :is="order === 'ascending' ? ArrowUp : ArrowDown"
      v-if="order"
      class="order"
      aria-hidden="true"
    />
    <span
      class="grip"
      @pointerdown.stop="grab"
      @pointermove="drag"
      @click.stop
      @dblclick.stop="emit('fit')"
    />
  </div>
</template>

<style scoped>
.heading {
  position: relative;
  display: flex;
  gap: 4px;
  align-items: center;
  font-size: var(--text-small);
  font-weight: 600;
  &.number {
    flex-direction: row-reverse;
  }
}
svg.order {
  width: 13px;
  height: 13px;
  color: var(--accent);
}
.grip {
  position: absolute;
  inset: 0 0 0 auto;
  width: 7px;
  cursor: col-resize;
  &:hover {
    box-shadow: inset -2px 0 var(--accent);
  }
}
</style>
