import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { messageOf, UserError } from '../../src-shared/user-error.ts';
import type { Tone } from '../ui/tones.ts';

interface Notification {
  message: string;
  tone: Tone;
  action?: { label: string; run: () => unknown };
}

const SHOWN_MILLISECONDS = 6000;
const MOST_SHOWN = 4;

export const useNotifications = defineStore('notifications', () => {
  const shown = shallowRef<readonly Notification[]>([]);

  function dismiss(notification: Notification): void {
    shown.value = shown.value.filter((other) => other !== notification);
  }

  /** Warnings and errors stay until they are dismissed. */
  function show(message: string, tone: Tone = 'info', action?: Notification['action']): void {
    const notification = { message, tone, action };
    shown.value = [...shown.value.filter((other) => other.message !== message), notification].slice(
      -MOST_SHOWN,
    );
    if (tone === 'info' || tone === 'success') setTimeout(() => dismiss(notification), SHOWN_MILLISECONDS);
  }

  function showError(error: unknown): void {
    if (error instanceof UserError) return show(error.message, 'danger');
    console.error(error);
    show(`Something went wrong in Sluice: ${messageOf(error)}`, 'danger');
  }

  return { shown, show, showError, dismiss };
});
