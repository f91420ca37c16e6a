<script setup lang="ts">
import { COMMAND_IDS, COMMANDS } from '../../src-shared/ipc/commands.ts';
import { bridge } from '../ipc/api.ts';
import UiDialog from '../ui/UiDialog.vue';
import { shortcutLabel } from './shortcuts.ts';

const emit = defineEmits<{ close: [] }>();
const menus = Map.groupBy(
  COMMAND_IDS.filter((id) => COMMANDS[id].shortcuts),
  (id) => COMMANDS[id].menu,
);
</script>

<template>
  <UiDialog
    title="Keyboard Shortcuts"
    ok-label="Close"
    :has-cancel="false"
    @ok="emit('close')"
    @cancel="emit('close')"
  >
    <div class="menus" tabindex="0" role="group" aria-label="Shortcuts">
      <section v-for="[menu, ids] in menus" :key="menu">
        <h3 class="caption">{{ menu }}</h3>
        <p v-for="id in ids" :key="id">
          {{ COMMANDS[id].label }} <kbd>{{ shortcutLabel(id, bridge.isMac) }}</kbd>
        </p>
      </section>
    </div>
  </UiDialog>
</template>

<style scoped>
.menus {
  columns: 2;
  column-gap: 40px;
  outline-offset: 4px;
}
section {
  break-inside: avoid;
  padding-bottom: 16px;
}
p {
  display: flex;
  justify-content: space-between;
  align-items: center;
  height: 26px;
}
</style>
