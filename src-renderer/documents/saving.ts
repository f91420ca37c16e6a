import { quoted } from '../../src-shared/wording.ts';
import { api } from '../ipc/api.ts';
import { useDocument } from '../stores/document.ts';
import { confirm } from '../ui/confirm.ts';

/** False if the user cancels. */
export async function saveAs(): Promise<boolean> {
  const document = useDocument();
  const path = await api.documents.pickSavePath({ name: document.title, path: document.path });
  if (path !== null) await document.saveTo(path);
  return path !== null;
}

/** False if the user cancels. */
export async function save(): Promise<boolean> {
  const document = useDocument();
  if (document.path === null) return saveAs();
  await document.saveTo(document.path);
  return true;
}

/** Whether the open flow may go, after asking about unsaved changes. */
export async function mayDiscard(): Promise<boolean> {
  const document = useDocument();
  if (!document.isUnsaved) return true;
  const choice = await confirm({
    title: `Save changes to ${quoted(document.title)}?`,
    message: 'Your changes will be lost if you do not save them.',
    choices: [
      { value: 'discard', label: "Don't Save" },
      { value: 'save', label: 'Save', variant: 'primary' },
    ],
  });
  return choice === 'save' ? save() : choice === 'discard';
}
