import ShortcutsDialog from '../commands/ShortcutsDialog.vue';
import { api } from '../ipc/api.ts';
import { useCommand } from '../stores/commands.ts';
import { useDialogs } from '../stores/dialogs.ts';

export function useWindowCommands(): void {
  const always = { inDialogs: true };
  useCommand('zoomIn', () => api.desktop.zoom('in'), always);
  useCommand('zoomOut', () => api.desktop.zoom('out'), always);
  useCommand('resetZoom', () => api.desktop.zoom('reset'), always);
  for (const theme of ['system', 'light', 'dark'] as const) {
    useCommand(`${theme}Theme`, () => api.desktop.setTheme(theme), always);
  }
  useCommand('about', () => api.desktop.about(), always);
  useCommand('showShortcuts', () => useDialogs().show(ShortcutsDialog));
}
