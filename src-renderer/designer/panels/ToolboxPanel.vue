<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { pickedNode, TOOL_DATA } from '../../canvas/surface.ts';
import { useSelection } from '../../stores/selection.ts';
import { useWorkbench } from '../../stores/workbench.ts';
import UiSearchList from '../../ui/UiSearchList.vue';
import { quoted } from '../../../src-shared/wording.ts';
import { useSurfaces } from '../surfaces.ts';

const selection = useSelection();
const workbench = useWorkbench();
const surfaces = useSurfaces();
const list = useTemplateRef('list');

// With no data flow to hold them, components have nowhere to go.
const surface = computed(() => surfaces[selection.task === undefined ? 'controlFlow' : selection.tab]);
const hint = computed(() => {
  const node = pickedNode(surface.value);
  if (surface.value.picked.outlet)
    return 'Click one to add it to the selected path, or drag it to the canvas.';
  if (!node?.hasOutput) return 'Click one to add it, or drag it to the canvas.';
  return `Click one to add it ${node.role === 'container' ? 'inside' : 'after'} ${quoted(node.name)}, or drag it to the canvas.`;
});

watch(
  () => workbench.isToolboxWanted && list.value,
  (wanted) => {
    if (!wanted) return;
    workbench.isToolboxWanted = false;
    wanted.focus();
  },
  { flush: 'post' },
);
</script>

<template>
  <UiSearchList
    ref="list"
    class="tools"
    :choices="surface.tools"
    label="toolbox"
    draggable
    @choose="surface.add($event)"
    @drag="(type, event) => event.dataTransfer?.setData(TOOL_DATA, type)"
    @keydown.esc="selection.show(surface.tab, surface.picked.nodes)"
  />
  <p class="hint muted">{{ hint }}</p>
</template>

<style scoped>
.tools {
  flex: 1;
  padding: 8px 8px 0;
}
.hint {
  padding: 8px 16px;
  border-top: 1px solid var(--border);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
  @media (height < 480px) {
    display: none;
  }
}
</style>
