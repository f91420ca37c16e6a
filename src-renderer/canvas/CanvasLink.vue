<script setup lang="ts">
import { EdgeLabelRenderer } from '@vue-flow/core';
import { computed } from 'vue';
import { countOf, formatCount } from '../../src-shared/wording.ts';
import type { LinkData } from './elements.ts';
import { routeOf } from './route.ts';
import { useCanvas } from './surface.ts';

const props = defineProps<{
  data: LinkData;
  sourceX: number;
  sourceY: number;
  targetX: number;
  targetY: number;
}>();
const { surface, pick } = useCanvas();

const HANDLE_RADIUS = 4;

const link = computed(() => props.data.link);
const route = computed(() =>
  // From edge to edge of the cards, whose handles may be unseen.
  routeOf(
    { x: props.sourceX, y: props.sourceY - HANDLE_RADIUS },
    { x: props.targetX, y: props.targetY + HANDLE_RADIUS },
    props.data.course,
    link.value.slots > 1,
  ),
);
const isPicked = computed(() => surface.picked.link === link.value.id);
const count = computed(() => {
  const { source, output, label } = link.value;
  const rows = output === undefined ? undefined : surface.rowsOf?.(source, output);
  if (rows === undefined) return '';
  return label ? formatCount(rows) : countOf(rows, 'row');
});

const select = (): void => pick({ nodes: [], link: link.value.id, outlet: link.value.outlet });
const listeners = { click: select, contextmenu: select, dblclick: () => surface.openLink(link.value) };
</script>

<template>
  <g
    class="link"
    :class="{ picked: isPicked, dashed: link.isDashed }"
    :data-tone="link.tone"
    v-on="listeners"
  >
    <path class="reach" :d="route.path" />
    <path class="line" :d="route.path" />
    <path class="arrow" :d="`M${route.end.x} ${route.end.y}l-4.5 -7h9z`" />
  </g>
  <EdgeLabelRenderer v-if="link.label || count">
    <div
      class="link-label nopan"
      :class="{ picked: isPicked }"
      :data-tone="link.tone"
      :data-target="link.target"
      :title="link.label"
      :style="{
        translate: `calc(${route.label.x}px - 50%) calc(${route.label.y}px - 50%)`,
        zIndex: data.layer + 2,
      }"
      v-on="listeners"
    >
      <span v-if="link.label" class="truncate">{{ link.label }}</span>

      <b v-if="count" class="numeric">{{ count }}</b>
    </div>
  </EdgeLabelRenderer>
</template>

<style scoped>
.link {
  color: var(--tone);
  pointer-events: stroke;
  cursor: pointer;
  &[data-tone='neutral'] {
    color: var(--link);
  }
  &[data-tone='neutral']:is(:hover, .picked) {
    color: var(--accent);
  }
}
.reach {
  fill: none;
  stroke: transparent;
  stroke-width: 14;
}
.line {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.5;
  .dashed & {
    stroke-dasharray: 5 4;
  }
  .picked & {
    stroke-width: 3;
  }
}
.arrow {
  fill: currentColor;
}
.link-label {
  position: absolute;
  display: flex;
  gap: 6px;
  max-width: 208px;
  padding: 0 7px;
  border: 1px solid var(--border);
  border-radius: 9px;
  background: var(--bg-surface);
  color: var(--tone);
  font-size: 11px;
  line-height: 16px;
  white-space: nowrap;
  pointer-events: all;
  cursor: pointer;
  &:hover,
  &.picked {
    border-color: var(--accent);
  }
  &.picked {
    background: var(--accent-soft);
  }
  b {
    color: var(--text);
    font-weight: 600;
  }
}
</style>
