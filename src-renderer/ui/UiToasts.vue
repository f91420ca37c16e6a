<script setup lang="ts">
import { X } from '@lucide/vue';
import { useNotifications } from '../stores/notifications.ts';
import UiButton from './UiButton.vue';
import UiIconButton from './UiIconButton.vue';
import UiNotice from './UiNotice.vue';

const notifications = useNotifications();
</script>

<template>
  <section class="toasts" aria-label="Notifications" aria-live="polite">
    <UiNotice v-for="toast in notifications.shown" :key="toast.message" class="toast" :tone="toast.tone">
      {{ toast.message }}
      <template #actions>
        <UiButton v-if="toast.action" small @click="(notifications.dismiss(toast), toast.action.run())">{{
          toast.action.label
        }}</UiButton>
        <UiIconButton small :icon="X" label="Dismiss" @click="notifications.dismiss(toast)" />
      </template>
    </UiNotice>
  </section>
</template>

<style scoped>
.toasts {
  position: fixed;
  right: 16px;
  bottom: 16px;
  z-index: var(--layer-popup);
  display: grid;
  gap: 8px;
  width: min(420px, 100vw - 32px);
  pointer-events: auto;
}
.toasts > .toast {
  max-height: 40vh;
  padding: 8px 8px 8px 12px;
  overflow: auto;
  background: var(--bg-raised);
  box-shadow: var(--shadow-large);
}
</style>
