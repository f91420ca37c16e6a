import { useDialogs } from '../stores/dialogs.ts';
import ConfirmDialog from './ConfirmDialog.vue';
import type { Question } from './question.ts';

/** The chosen value, or undefined after Cancel or Escape. */
export function confirm<const Value extends string>(question: Question<Value>): Promise<Value | undefined> {
  return useDialogs().show<Value>(ConfirmDialog, { question });
}
