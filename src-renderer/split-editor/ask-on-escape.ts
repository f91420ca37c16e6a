import { useEventListener } from '@vueuse/core';
import { useDialogs } from '../stores/dialogs.ts';
import { confirm } from '../ui/confirm.ts';

/** Escape also closes a list of suggestions, so one too many must not cost a dialog's work without a question. */
export function askOnEscape(hasWork: () => boolean, close: () => void): void {
  const dialogs = useDialogs();
  const depth = dialogs.openCount + 1;
  // On the document, which hears the key before the dialog does on the window.
  useEventListener(document, 'keydown', (event) => {
    if (event.key !== 'Escape' || event.defaultPrevented || dialogs.openCount !== depth || !hasWork()) return;
    event.preventDefault();
    void confirm({
      title: 'Discard your changes?',
      message: 'What you have entered here will be lost.',
      choices: [{ value: 'discard', label: 'Discard', variant: 'danger' }],
    }).then((choice) => choice && close());
  });
}
