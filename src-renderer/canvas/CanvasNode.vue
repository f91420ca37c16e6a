<script setup lang="ts">
import { Handle, Position } from '@vue-flow/core';
import { computed, useTemplateRef, watch } from 'vue';
import { isError } from '../../src-shared/flow/problem.ts';
import type { DiagramNode } from './diagram.ts';
import { HANDLES, idOf } from './elements.ts';
import { CARD } from './geometry.ts';
import LooseOutputs from './LooseOutputs.vue';
import NodeMarks from './NodeMarks.vue';
import { useCanvas } from './surface.ts';

const { node } = defineProps<{ node: DiagramNode; isSelected: boolean }>();
const { surface, renaming, focus, finishRenaming } = useCanvas();
const marks = computed(() => surface.marksOf(node.name));
const isFaulty = computed(() => marks.value.status === 'failed' || marks.value.problems.some(isError));
const summary = computed(() => {
  const own = node.role === 'placeholder' ? 'Placeholder: cannot run' : node.summary;
  const parts = [node.isDisabled ? 'Disabled' : '', own, marks.value.note];
  return parts.filter(Boolean).join(' · ') || (isFaulty.value ? 'Double-click to set up' : node.kind);
});

const field = useTemplateRef('field');
watch(field, (input) => {
  if (!input) return;
  input.value = node.name;
  input.focus({ preventScroll: true });
  input.select();
});

/** Leaving the field applies it, so Enter only moves the focus. */
function cancelRenaming(): void {
  finishRenaming(node.name, node.name);
  focus();
}
</script>

<template>
  <div
    :id="idOf(node.name)"
    class="card"
    :class="[node.role, { selected: isSelected, faulty: isFaulty, disabled: node.isDisabled }]"
    role="group"
    :aria-label="node.name"
    :aria-roledescription="node.kind"
    :aria-current="isSelected"
    :data-name="node.name"
  >
    <div
      class="head"
      :style="{ height: `${CARD.height}px` }"
      :title="[`${node.name} (${node.kind})`, node.summary, node.description].filter(Boolean).join('\n')"
    >
      <span class="icon"><component :is="node.icon" aria-hidden="true" /></span>
      <div class="text">
        <input
          v-if="renaming === node.name"
          ref="field"
          class="ui-field nodrag"
          aria-label="New name"
          @keydown.enter="$event.isComposing || focus()"
          @keydown.esc="cancelRenaming"
          @blur="finishRenaming(node.name, field?.value ?? node.name)"
          @click.stop
          @dblclick.stop
        />
        <template v-else>
          <p class="name truncate">{{ node.name }}</p>
          <p class="summary muted truncate">{{ summary }}</p>
        </template>
      </div>
      <NodeMarks :marks />
    </div>
    <LooseOutputs v-if="node.loose.length > 0" :node />
    <Handle
      v-if="node.hasInput"
      :id="HANDLES.input"
      class="input"
      type="target"
      :position="Position.Top"
      :connectable="false"
    />
    <Handle
      v-if="node.hasOutput"
      :id="HANDLES.output"
      class="output"
      type="source"
      :position="Position.Bottom"
      title="Drag to connect"
    />
    <Handle
      v-if="node.errorOutput"
      :id="HANDLES.error"
      class="error-output"
      type="source"
      :position="Position.Bottom"
      title="Drag to send bad rows elsewhere"
    />
  </div>
</template>

<style scoped>
.card {
  --hue: var(--series-3);
  --edge: var(--border-strong);
  height: 100%;
  border-radius: 8px;
  background: var(--bg-raised);
  box-shadow: var(--shadow-small);
  outline: 1px solid var(--edge);
  &.faulty {
    --edge: var(--danger);
  }
  &.selected,
  .is-connecting &:hover:not(.container) {
    outline: 2px solid var(--accent);
  }
}
.source,
.task {
  --hue: var(--series-1);
}
.destination {
  --hue: var(--series-2);
}
.container {
  background: color-mix(in srgb, var(--bg-raised) 55%, transparent);
  .head {
    border-bottom: 1px solid var(--border);
    border-radius: 8px 8px 0 0;
    background: var(--bg-raised);
  }
}
.placeholder {
  --hue: var(--warning);
  background: repeating-linear-gradient(135deg, var(--warning-soft) 0 6px, var(--bg-raised) 0 12px);
  outline-style: dashed;
}
.disabled {
  --hue: var(--text-muted);
  background: var(--bg-sunken);
  outline-style: dashed;
  .name {
    color: var(--text-muted);
    text-decoration: line-through;
  }
}
.head {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 0 10px;
}
.icon {
  display: grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 28px;
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--hue) 13%, transparent);
  color: var(--hue);
}
.text {
  flex: 1;
  min-width: 0;
  line-height: 1.3;
}
.name {
  font-weight: 600;
}
.summary {
  font-size: 11px;
}
.card :deep(.vue-flow__handle) {
  width: 9px;
  height: 9px;
  border: 1.5px solid var(--ring, var(--link));
  border-radius: 50%;
  background: var(--bg-raised);
  &::after {
    position: absolute;
    inset: -7px;
    content: '';
  }
  &:hover {
    --ring: var(--accent);
    background: var(--ring);
  }
}
.input {
  opacity: 0;
}
.card .error-output {
  --ring: var(--danger) !important;
  left: calc(100% - 24px);
  opacity: 0;
}
.card:is(:hover, .selected) > .error-output {
  opacity: 1;
}
</style>
