<script setup lang="ts">
import { X } from '@lucide/vue';
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';
import { onUnmounted, useTemplateRef } from 'vue';
import { useDialogs } from '../stores/dialogs.ts';
import UiButton from './UiButton.vue';

/** Open while it is mounted. A `full` dialog has no padding and does not scroll, to suit panes. */
const {
  size = 'medium',
  okLabel = 'OK',
  canOk = true,
  hasCancel = true,
} = defineProps<{
  title: string;
  description?: string;
  size?: 'small' | 'medium' | 'large' | 'full';
  okLabel?: string;
  canOk?: boolean;
  hasCancel?: boolean;
}>();
defineOptions({ inheritAttrs: false });
const emit = defineEmits<{ ok: []; cancel: [] }>();
defineSlots<{ default?(): unknown; aside?(): unknown; actions?(): unknown }>();

const dialogs = useDialogs();
dialogs.openCount++;
onUnmounted(() => dialogs.openCount--);

const frame = useTemplateRef('frame');

function focusFirst(event: Event): void {
  const first =
    frame.value?.querySelector('[autofocus]') ??
    frame.value?.querySelector('input:enabled, select:enabled, footer .primary:enabled');
  if (!(first instanceof HTMLElement)) return;
  event.preventDefault();
  first.focus();
}

/** Enter in a field accepts a short form; an editor with much to lose takes Ctrl+Enter. */
function acceptOnEnter(event: KeyboardEvent): void {
  const isInShortForm = event.target instanceof HTMLInputElement && (size === 'small' || size === 'medium');
  if (event.defaultPrevented || event.isComposing || !(isInShortForm || event.ctrlKey || event.metaKey))
    return;
  event.preventDefault();
  // Moving the focus makes a lazy field apply its text, which may in turn disable the button.
  const button = frame.value?.querySelector<HTMLElement>('footer .primary');
  button?.focus();
  setTimeout(() => button?.click());
}
</script>

<template>
  <DialogRoot open @update:open="emit('cancel')">
    <DialogPortal>
      <DialogOverlay class="backdrop" />
      <DialogContent as-child @interact-outside.prevent @open-auto-focus="focusFirst">
        <div class="ui-dialog" :class="size" @keydown.enter="acceptOnEnter">
          <div ref="frame" class="frame">
            <div class="heading">
              <DialogTitle class="title">{{ title }}</DialogTitle>
              <DialogDescription class="muted selectable" :hidden="!description">{{
                description
              }}</DialogDescription>
            </div>
            <div v-if="$slots.default" class="body"><slot /></div>
            <footer role="none">
              <div class="aside"><slot name="aside" /></div>
              <UiButton v-if="hasCancel" @click="emit('cancel')">Cancel</UiButton>
              <slot name="actions">
                <UiButton variant="primary" :disabled="!canOk" @click="emit('ok')">{{ okLabel }}</UiButton>
              </slot>
            </footer>
            <UiButton
              class="dismiss"
              variant="ghost"
              :icon="X"
              aria-label="Close dialog"
              @click="emit('cancel')"
            />
          </div>
        </div>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.backdrop {
  position: fixed;
  inset: 0;
  z-index: var(--layer-dialog);
  background: var(--bg-backdrop);
}
.ui-dialog {
  position: fixed;
  inset: 0;
  z-index: var(--layer-dialog);
  display: flex;
  width: 580px;
  max-width: calc(100vw - 24px);
  height: fit-content;
  max-height: calc(100vh - 24px);
  margin: auto;
  overflow: hidden;
  border-radius: var(--radius-large);
  background: var(--bg-surface);
  box-shadow: var(--shadow-large);
  outline: none;
  &.small {
    width: 440px;
  }
  &.large {
    width: 900px;
  }
  &.full {
    width: 1320px;
    height: 880px;
  }
}
.frame {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.heading {
  display: grid;
  gap: 4px;
  padding: 16px 48px 14px 20px;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.title {
  font-size: var(--text-title);
}
.frame > .dismiss {
  position: absolute;
  top: 12px;
  right: 12px;
  width: var(--control-height);
  padding: 0;
  color: var(--text-muted);
}
.body {
  display: flex;
  flex: 1 1 auto;
  flex-direction: column;
  gap: 12px;
  min-height: 0;
  padding: 4px 20px 20px;
  overflow: auto;
}
.full .body {
  gap: 0;
  padding: 0;
  overflow: hidden;
  border-top: 1px solid var(--border);
}
footer {
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 10px 20px;
  border-top: 1px solid var(--border);
  background: var(--bg-app);
}
.aside {
  display: flex;
  flex: 1;
  gap: 8px;
  align-items: center;
  min-width: 0;
}
footer > .ui-button {
  min-width: 72px;
}
</style>
