import { computed, shallowRef, watch, watchEffect } from 'vue';
import { api, bridge } from '../ipc/api.ts';
import { useCommand } from '../stores/commands.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useDocument } from '../stores/document.ts';
import { confirm } from '../ui/confirm.ts';
import { closeFlow, newFlow, openFirst, pickAndBrowse, pickAndOpen } from './opening.ts';
import { mayDiscard, save, saveAs } from './saving.ts';

async function offerRecovery(): Promise<void> {
  const draft = await api.documents.readDraft();
  if (draft === null) return;
  const choice = await confirm({
    title: 'Recover unsaved work?',
    message: `Sluice closed before your changes to ${draft.path ?? 'an untitled flow'} were saved.`,
    choices: [
      { value: 'discard', label: 'Discard' },
      { value: 'recover', label: 'Recover', variant: 'primary' },
    ],
    hasCancel: false,
  });
  if (choice === 'discard') await api.documents.keepDraft(null);
  else useDocument().load(draft, 'unsaved');
}

/** Files from outside wait for the recovery offer and for open dialogs, whose flow they would replace. */
function openWaitingPaths(): void {
  const dialogs = useDialogs();
  const isRecoveryOver = shallowRef(false);
  const areWaiting = shallowRef(true);
  void offerRecovery().finally(() => (isRecoveryOver.value = true));
  bridge.listen('pathsWaiting', () => (areWaiting.value = true));
  watch(
    () => areWaiting.value && isRecoveryOver.value && dialogs.openCount === 0,
    async (isTime) => {
      if (!isTime) return;
      areWaiting.value = false;
      await openFirst(await api.documents.takeWaitingPaths());
    },
  );
}

function askBeforeClosing(): void {
  let asking: Promise<unknown> | undefined;
  async function ask(): Promise<void> {
    if (!(await mayDiscard())) return;
    await api.documents.keepDraft(null);
    await api.desktop.quit();
  }
  bridge.listen('closeRequested', () => void (asking ??= ask().finally(() => (asking = undefined))));
}

/** Ties the open flow to the desktop: its commands, the window's title, closing and crash recovery. */
export function useDocumentLifecycle(): void {
  const document = useDocument();
  const whileOpen = { enabled: () => document.isOpen };
  useCommand('newFlow', newFlow);
  useCommand('open', pickAndOpen);
  useCommand('browseFile', pickAndBrowse);
  useCommand('save', save, whileOpen);
  useCommand('saveAs', saveAs, whileOpen);
  useCommand('closeFlow', closeFlow, whileOpen);
  useCommand('undo', document.undo, { enabled: () => document.undoLabel !== undefined });
  useCommand('redo', document.redo, { enabled: () => document.redoLabel !== undefined });

  watchEffect(() => {
    const { isOpen, isUnsaved, title } = document;
    void api.desktop.describeWindow({
      title: isOpen ? `${isUnsaved ? '• ' : ''}${title} – Sluice` : 'Sluice',
      isUnsaved,
    });
  });
  watch(
    computed(() => (document.isUnsaved ? document.current : null)),
    (draft) => api.documents.keepDraft(draft),
  );
  openWaitingPaths();
  askBeforeClosing();
}
