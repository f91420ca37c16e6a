<script setup lang="ts">
import { FolderOpen, House, PanelBottom, PanelLeft, Play, Redo2, Save, Square, Undo2 } from '@lucide/vue';
import CommandButton from '../commands/CommandButton.vue';
import { useCommands } from '../stores/commands.ts';
import { useDocument } from '../stores/document.ts';
import UiBadge from '../ui/UiBadge.vue';
import UiButton from '../ui/UiButton.vue';
import UiTooltip from '../ui/UiTooltip.vue';

const document = useDocument();
const commands = useCommands();
</script>

<template>
  <header class="toolbar">
    <div class="side">
      <CommandButton command="closeFlow" :icon="House" />
      <CommandButton command="open" :icon="FolderOpen" />
      <CommandButton command="save" :icon="Save" />
      <span class="divider" />
      <CommandButton
        command="undo"
        :icon="Undo2"
        :label="document.undoLabel && `Undo ${document.undoLabel}`"
      />
      <CommandButton
        command="redo"
        :icon="Redo2"
        :label="document.redoLabel && `Redo ${document.redoLabel}`"
      />
    </div>
    <div class="document">
      <h1 class="truncate" :title="document.path ?? undefined">{{ document.title }}</h1>
      <UiBadge v-if="document.isUnsaved">Unsaved</UiBadge>
    </div>
    <div class="side end">
      <CommandButton command="toggleSidebar" :icon="PanelLeft" />
      <CommandButton command="togglePanel" :icon="PanelBottom" />
      <span class="divider" />
      <UiTooltip v-if="commands.isEnabled('stop')" text="Stop and undo this run" shortcut="Shift+F5">
        <UiButton variant="danger" :icon="Square" @click="commands.run('stop')">Stop</UiButton>
      </UiTooltip>
      <UiTooltip v-else text="Run the flow" shortcut="F5">
        <UiButton
          variant="primary"
          :icon="Play"
          :disabled="!commands.isEnabled('run')"
          @click="commands.run('run')"
          >Run</UiButton
        >
      </UiTooltip>
    </div>
  </header>
</template>

<style scoped>
.toolbar {
  display: grid;
  flex: none;
  grid-template-columns: 1fr minmax(0, auto) 1fr;
  gap: 16px;
  align-items: center;
  height: 44px;
  padding: 0 8px;
  border-bottom: 1px solid var(--border);
  background: var(--bg-surface);
}
.side {
  display: flex;
  gap: 2px;
  align-items: center;
}
.end {
  justify-content: flex-end;
}
.divider {
  width: 1px;
  height: 16px;
  margin: 0 6px;
  background: var(--border);
}
.document {
  display: flex;
  gap: 8px;
  align-items: center;
}
</style>
