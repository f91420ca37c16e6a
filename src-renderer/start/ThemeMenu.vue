<script setup lang="ts">
import { Monitor, Moon, Sun, SunMoon } from '@lucide/vue';
import { type CommandId, COMMANDS } from '../../src-shared/ipc/commands.ts';
import { useCommands } from '../stores/commands.ts';
import UiButton from '../ui/UiButton.vue';
import UiMenu from '../ui/UiMenu.vue';

const commands = useCommands();
const items = Object.entries({ systemTheme: Monitor, lightTheme: Sun, darkTheme: Moon }).map(
  ([id, icon]) => ({
    icon,
    label: COMMANDS[id as CommandId].label,
    run: () => commands.run(id as CommandId),
  }),
);
</script>

<template>
  <UiMenu :items><UiButton class="muted" variant="ghost" :icon="SunMoon">Theme</UiButton></UiMenu>
</template>
