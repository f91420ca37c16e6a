<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui';
import { computed } from 'vue';

/** `name` is the pane's slot. Sizes are percentages; a pane without one takes what is left. */
interface Pane {
  name: string;
  label: string;
  size?: number;
  min?: number;
  hidden?: boolean;
}

/** The user's sizes are remembered under `id`. */
const props = defineProps<{ id: string; direction: 'horizontal' | 'vertical'; panes: readonly Pane[] }>();
const shown = computed(() => props.panes.filter((pane) => !pane.hidden));
</script>

<template>
  <SplitterGroup :id class="ui-panes" :direction :auto-save-id="id" :keyboard-resize-by="3">
    <template v-for="(pane, index) in shown" :key="pane.name">
      <SplitterResizeHandle
        v-if="index > 0"
        class="handle"
        :aria-label="`Resize ${shown[index - 1].label} and ${pane.label}`"
      />
      <SplitterPanel
        :id="`${id}-${pane.name}`"
        class="pane"
        :order="panes.indexOf(pane)"
        :default-size="pane.size"
        :min-size="pane.min ?? 10"
      >
        <slot :name="pane.name" />
      </SplitterPanel>
    </template>
  </SplitterGroup>
</template>

<style scoped>
.ui-panes {
  flex: 1;
  min-height: 0;
}
.pane {
  display: flex;
  flex-direction: column;
}
.handle {
  z-index: 1;
  flex: 0 0 1px;
  background: var(--border);
  outline: none;
  &:focus-visible,
  &[data-state='hover'],
  &[data-state='drag'] {
    background: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
}
</style>
