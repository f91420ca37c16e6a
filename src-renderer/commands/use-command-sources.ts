import { useEventListener } from '@vueuse/core';
import { watchEffect } from 'vue';
import { COMMAND_IDS, type CommandId, COMMANDS } from '../../src-shared/ipc/commands.ts';
import { api, bridge } from '../ipc/api.ts';
import { useCommands } from '../stores/commands.ts';
import { commandFor } from './shortcuts.ts';

const TEXT_ENTRY = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio])';

function actsOnText(id: CommandId): boolean {
  if (COMMANDS[id].inText === undefined) return false;
  const isTyping = document.activeElement?.matches(TEXT_ENTRY) ?? false;
  return isTyping || (id === 'copy' && Boolean(getSelection()?.toString()));
}

/** Runs commands from the keyboard and the native menus. The menus only show the keys. */
export function useCommandSources(): void {
  const commands = useCommands();
  const isOurs = (id: CommandId): boolean => commands.isEnabled(id) && !actsOnText(id);

  function run(id: CommandId): void {
    // A field that applies its text on leaving must do so before a save or a run.
    const field = document.activeElement;
    if (field instanceof HTMLInputElement) {
      field.blur();
      field.focus();
    }
    commands.run(id);
  }

  useEventListener('keydown', (event) => {
    const id = commandFor(event, bridge.isMac);
    if (id === undefined || event.defaultPrevented || !isOurs(id)) return;
    event.preventDefault();
    run(id);
  });

  bridge.listen('command', (id) => {
    const { inText } = COMMANDS[id];
    if (isOurs(id)) run(id);
    else if (inText) void api.desktop.editText(inText);
  });

  watchEffect(() => void api.desktop.enableCommands(COMMAND_IDS.filter(commands.isEnabled)));
}
