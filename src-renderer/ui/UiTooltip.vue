<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui';

defineOptions({ inheritAttrs: false });
defineProps<{ text: string; shortcut?: string }>();
</script>

<template>
  <TooltipRoot>
    <TooltipTrigger as-child v-bind="$attrs"><slot /></TooltipTrigger>
    <TooltipPortal>
      <TooltipContent class="ui-popup ui-tooltip" side="bottom" :side-offset="6" :collision-padding="8">
        {{ text }} <kbd v-if="shortcut">{{ shortcut }}</kbd>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>
