<script setup lang="ts">
import { Handle, Position, useVueFlow } from '@vue-flow/core';
import { computed, watch } from 'vue';
import { formatCount } from '../../src-shared/wording.ts';
import type { DiagramNode, LooseOutput } from './diagram.ts';
import { idOf } from './elements.ts';
import { LOOSE_ROW_HEIGHT, shownLooseOutputs } from './geometry.ts';
import { useCanvas } from './surface.ts';

const { node } = defineProps<{ node: DiagramNode }>();
const { surface, pick } = useCanvas();
const { updateNodeInternals } = useVueFlow();

const shown = computed(() => node.loose.slice(0, shownLooseOutputs(node)));
const rest = computed(() => node.loose.slice(shown.value.length));
watch(
  () => JSON.stringify(shown.value.map(({ name }) => name)),
  () => updateNodeInternals([idOf(node.name)]),
  { flush: 'post' },
);

function fateOf(outputs: readonly LooseOutput[]): { text: string; isLoss: boolean } {
  const counts = outputs.flatMap(({ name }) => surface.rowsOf?.(node.name, name) ?? []);
  const rows = counts.reduce((sum, count) => sum + count, 0);
  return { text: counts.length > 0 ? `${formatCount(rows)} discarded` : 'not connected', isLoss: rows > 0 };
}

function isPicked({ outlet }: LooseOutput): boolean {
  const picked = surface.picked.outlet;
  return picked?.component === outlet.component && picked.output === outlet.output;
}
</script>

<template>
  <ul class="loose" aria-label="Unconnected outputs" :style="{ '--row-height': `${LOOSE_ROW_HEIGHT}px` }">
    <li
      v-for="output in shown"
      :key="output.name"
      :class="{ picked: isPicked(output), error: output.isError }"
      @click.stop="pick({ nodes: [], outlet: output.outlet })"
    >
      <span class="truncate" :title="output.name">{{ output.name }}</span>
      <span class="fate numeric" :class="{ loss: fateOf([output]).isLoss }">{{ fateOf([output]).text }}</span>
      <Handle
        :id="idOf(output.name)"
        type="source"
        :position="Position.Right"
        :title="`Drag to connect ${output.name}`"
      />
    </li>
    <li v-if="rest.length > 0">
      <span class="muted">{{ formatCount(rest.length) }} more</span>
      <span class="fate numeric" :class="{ loss: fateOf(rest).isLoss }">{{ fateOf(rest).text }}</span>
    </li>
  </ul>
</template>

<style scoped>
li {
  position: relative;
  display: flex;
  gap: 8px;
  align-items: center;
  height: var(--row-height);
  padding: 0 12px 0 10px;
  border-top: 1px solid var(--border);
  font-size: 11px;
  cursor: pointer;
  &:last-child {
    border-radius: 0 0 8px 8px;
  }
  &:hover {
    background: var(--bg-hover);
  }
  &.picked {
    background: var(--accent-soft);
  }
  &.error {
    color: var(--danger);
  }
}
.fate {
  flex: none;
  margin-left: auto;
  color: var(--text-muted);
}
.loss {
  color: var(--warning);
  font-weight: 600;
}
</style>
