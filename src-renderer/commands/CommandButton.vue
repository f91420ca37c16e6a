<script setup lang="ts">
import type { Component } from 'vue';
import { type CommandId, COMMANDS } from '../../src-shared/ipc/commands.ts';
import { bridge } from '../ipc/api.ts';
import { useCommands } from '../stores/commands.ts';
import UiIconButton from '../ui/UiIconButton.vue';
import { shortcutLabel } from './shortcuts.ts';

defineProps<{ command: CommandId; icon: Component; label?: string }>();
const commands = useCommands();
</script>

<template>
  <UiIconButton
    :icon
    :label="label ?? COMMANDS[command].label"
    :shortcut="shortcutLabel(command, bridge.isMac)"
    :disabled="!commands.isEnabled(command)"
    @click="commands.run(command)"
  />
</template>
