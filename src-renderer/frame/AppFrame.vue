<script setup lang="ts">
import { TooltipProvider } from 'reka-ui';
import { defineAsyncComponent } from 'vue';
import { useCommandSources } from '../commands/use-command-sources.ts';
import { useDocumentLifecycle } from '../documents/use-document-lifecycle.ts';
import StartScreen from '../start/StartScreen.vue';
import { useDialogs } from '../stores/dialogs.ts';
import { useDocument } from '../stores/document.ts';
import UiToasts from '../ui/UiToasts.vue';
import AppToolbar from './AppToolbar.vue';
import FileDropOverlay from './FileDropOverlay.vue';
import { useWindowCommands } from './use-window-commands.ts';

const FlowWorkbench = defineAsyncComponent(() => import('../workbench/FlowWorkbench.vue'));

const document = useDocument();
const dialogs = useDialogs();
useCommandSources();
useWindowCommands();
useDocumentLifecycle();
</script>

<template>
  <TooltipProvider :delay-duration="500" disable-hoverable-content ignore-non-keyboard-focus>
    <div class="app-frame">
      <template v-if="document.isOpen">
        <AppToolbar />
        <FlowWorkbench :key="document.key" />
      </template>
      <StartScreen v-else />
    </div>
    <component
      :is="dialog.component"
      v-for="dialog in dialogs.shown"
      :key="dialog.key"
      v-bind="dialog.props"
      @close="dialog.close"
    />
    <FileDropOverlay />
    <UiToasts />
  </TooltipProvider>
</template>

<style scoped>
.app-frame {
  display: flex;
  flex-direction: column;
  height: 100%;
  isolation: isolate;
}
</style>
