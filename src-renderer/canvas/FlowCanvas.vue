<script setup lang="ts">
import '@vue-flow/core/dist/style.css';
import { Maximize, Minus, Network, Plus } from '@lucide/vue';
import { Background } from '@vue-flow/background';
import { ConnectionLineType, useVueFlow, VueFlow } from '@vue-flow/core';
import { computed, nextTick, provide, shallowRef, useId, useTemplateRef, watch } from 'vue';
import { withPositions } from '../../src-shared/flow/edits/layout.ts';
import CommandButton from '../commands/CommandButton.vue';
import { useCommand } from '../stores/commands.ts';
import { useDocument } from '../stores/document.ts';
import { type Picked, useSelection } from '../stores/selection.ts';
import { useWorkbench } from '../stores/workbench.ts';
import UiContextMenu from '../ui/UiContextMenu.vue';
import UiIconButton from '../ui/UiIconButton.vue';
import CanvasLink from './CanvasLink.vue';
import CanvasNode from './CanvasNode.vue';
import { contextMenuOf } from './context-menu.ts';
import { elementsOf, idOf } from './elements.ts';
import { GRID } from './geometry.ts';
import { CANVAS, pickedNode, type Surface, TOOL_DATA } from './surface.ts';
import { useClipboard } from './use-clipboard.ts';
import { useKeys, ZOOM_STEP } from './use-keys.ts';
import { useLinkCommands } from './use-link-commands.ts';
import { usePointer } from './use-pointer.ts';
import { useViewport, ZOOM } from './use-viewport.ts';

/** The slot is shown while the canvas is empty. */
const { surface } = defineProps<{ surface: Surface; label: string }>();
const document = useDocument();
const selection = useSelection();
const id = useId();
const canvas = useVueFlow(id);
const element = useTemplateRef('element');
const renaming = shallowRef<string>();

const focus = (): void => element.value?.focus({ preventScroll: true });
const viewport = useViewport(surface, canvas);
const onKey = useKeys(surface, viewport, pick);
const onDrop = usePointer(surface, canvas, pick);
const isEmpty = computed(() => surface.diagram.nodes.length === 0);
const current = computed(() => surface.picked.nodes.at(-1));

function pick(picked: Picked): void {
  selection.pick(surface.tab, picked);
  if (picked.outlet) useWorkbench().panelTab = 'preview';
  focus();
}

function finishRenaming(name: string, typed: string): void {
  if (renaming.value !== name) return;
  const next = typed.trim();
  renaming.value = undefined;
  if (next === name) return;
  document.edit(`rename ${surface.noun}`, surface.renamed(document.flow, name, next));
  selection.pick(surface.tab, { nodes: [next] });
}

function startRenaming(): void {
  viewport.show(surface.picked.nodes);
  renaming.value = current.value;
}

function layOut(): void {
  if (!surface.layout.isAutomatic)
    document.edit('auto layout', withPositions(document.flow, surface.layout.task, new Map()));
  viewport.fit(ZOOM.legible);
}

function allowTools(event: DragEvent): void {
  if (event.dataTransfer?.types.includes(TOOL_DATA)) event.preventDefault();
}

provide(CANVAS, { surface, renaming, pick, focus, finishRenaming });
useClipboard(surface);
useLinkCommands(surface, pick);
useCommand('rename', startRenaming, { enabled: () => pickedNode(surface) !== undefined });
useCommand('autoLayout', layOut, { enabled: () => !isEmpty.value });
useCommand('fitCanvas', () => viewport.fit(), { enabled: () => !isEmpty.value });

function unlessSame<Data>(next: Data, shown: Data): Data {
  return JSON.stringify(next) === JSON.stringify(shown) ? shown : next;
}

// Vue Flow mirrors the flow and the selection; it never owns either.
function mirrorSelection(): void {
  const names = new Set(surface.picked.nodes);
  for (const node of canvas.nodes.value) node.selected = names.has(node.data.name);
}
watch(() => surface.picked, mirrorSelection);
watch(
  () => elementsOf(surface.diagram, surface.layout),
  ({ nodes, edges }, before) => {
    // Drawing every node again would make each edit of a large flow lag.
    canvas.setNodes(
      nodes.map((node) => ({ ...node, data: unlessSame(node.data, canvas.findNode(node.id)?.data) })),
    );
    if (JSON.stringify(edges) !== JSON.stringify(before?.edges)) canvas.setEdges(edges);
    mirrorSelection();
  },
  { immediate: true },
);
watch(
  () =>
    selection.isRevealing && selection.tab === surface.tab && canvas.viewportHelper.value.viewportInitialized,
  async (isTime) => {
    if (!isTime) return;
    selection.isRevealing = false;
    await nextTick();
    viewport.show(surface.picked.nodes);
    focus();
  },
  { flush: 'post' },
);
</script>

<template>
  <div class="frame" @dragover="allowTools" @drop="onDrop">
    <UiContextMenu :items="contextMenuOf(surface)">
      <div
        ref="element"
        class="canvas"
        :class="{ 'is-connecting': canvas.connectionStartHandle.value }"
        role="application"
        tabindex="0"
        :aria-label="label"
        aria-description="Arrow keys select, Enter edits, and the context menu holds the rest."
        :aria-activedescendant="current && idOf(current)"
        @keydown.self="onKey"
      >
        <VueFlow
          :id
          :default-viewport="viewport.initial"
          :min-zoom="ZOOM.least"
          :max-zoom="ZOOM.most"
          :connection-line-options="{ type: ConnectionLineType.SmoothStep }"
          :delete-key-code="null"
          :pan-activation-key-code="null"
          :connect-on-click="false"
          :select-nodes-on-drag="false"
          :elevate-nodes-on-select="false"
          :zoom-on-double-click="false"
          :nodes-focusable="false"
          :edges-focusable="false"
          :node-drag-threshold="3"
          disable-keyboard-a11y
          pan-on-scroll
          :pan-on-scroll-speed="1"
        >
          <Background :gap="2 * GRID" :size="1.2" color="var(--border-strong)" />
          <template #node-card="{ data, selected }"
            ><CanvasNode :node="data" :is-selected="selected"
          /></template>
          <template #edge-link="{ data, sourceX, sourceY, targetX, targetY }">
            <CanvasLink :data :source-x :source-y :target-x :target-y />
          </template>
        </VueFlow>
      </div>
    </UiContextMenu>
    <div v-if="isEmpty" class="empty"><slot /></div>
    <div v-else class="controls" role="group" aria-label="Canvas view">
      <CommandButton command="autoLayout" :icon="Network" />
      <CommandButton command="fitCanvas" :icon="Maximize" />
      <UiIconButton
        :icon="Minus"
        label="Zoom out of the canvas"
        shortcut="-"
        @click="viewport.zoomBy(1 / ZOOM_STEP)"
      />
      <UiIconButton
        :icon="Plus"
        label="Zoom in on the canvas"
        shortcut="+"
        @click="viewport.zoomBy(ZOOM_STEP)"
      />
    </div>
  </div>
</template>

<style scoped>
.frame {
  --link: light-dark(#8790a1, #727c8d);
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: clip;
  background: var(--bg-app);
}
.canvas {
  position: absolute;
  inset: 0;
  outline: none;
  /* A selected node shows the focus well enough. */
  &:focus-visible:not([aria-activedescendant])::after {
    position: absolute;
    inset: 0;
    box-shadow: 0 0 0 2px var(--accent) inset;
    pointer-events: none;
    content: '';
  }
  &:not(:focus-within) :deep(.card.selected) {
    outline-color: var(--link);
  }
  .vue-flow {
    overflow: clip;
  }
  :deep(.vue-flow__background) {
    opacity: 0.6;
  }
  :deep(.vue-flow__connection-path) {
    stroke: var(--accent);
    stroke-width: 2;
  }
  :deep(.vue-flow__selection) {
    border: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, transparent);
  }
  :deep(.vue-flow__node.dragging:not(.parent)) {
    z-index: 1000 !important;
  }
}
.empty {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
.empty :deep(button) {
  pointer-events: auto;
}
.controls {
  position: absolute;
  right: 10px;
  bottom: 10px;
  display: flex;
  padding: 2px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--bg-raised);
  box-shadow: var(--shadow-small);
}
</style>
