import { type CommandId, COMMANDS } from '../../src-shared/ipc/commands.ts';
import { bridge } from '../ipc/api.ts';
import { useCommands } from '../stores/commands.ts';
import type { MenuItem } from '../ui/menu-item.ts';
import { shortcutLabel } from './shortcuts.ts';

export function commandItem(id: CommandId): MenuItem {
  const commands = useCommands();
  return {
    label: COMMANDS[id].label,
    shortcut: shortcutLabel(id, bridge.isMac),
    disabled: !commands.isEnabled(id),
    run: () => commands.run(id),
  };
}
