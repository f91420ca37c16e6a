import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import { type Command, COMMAND_IDS, type CommandId, COMMANDS } from '../../src-shared/ipc/commands.ts';
import { emit } from './emit.ts';
import { readSettings } from './settings.ts';
import { openInWindow } from './waiting-paths.ts';

const SEPARATOR: Item = { type: 'separator' };

let enabled: readonly CommandId[] = [];

function isEnabled(id: CommandId): boolean {
  return COMMANDS[id].inText !== undefined || enabled.includes(id);
}

function recentItem(): Item {
  const submenu = readSettings().recent.map(({ path }) => ({
    label: path.replaceAll('&', '&&'),
    click: () => openInWindow([path]),
  }));
  return { label: 'Open Recent', enabled: submenu.length > 0, submenu };
}

function itemsOf(window: BrowserWindow, menu: Command['menu']): Item[] {
  return COMMAND_IDS.filter((id) => COMMANDS[id].menu === menu).flatMap((id) => {
    const { label, shortcuts, startsGroup } = COMMANDS[id];
    const item: Item = {
      id,
      label,
      enabled: isEnabled(id),
      accelerator: shortcuts?.[0],
      // The page handles the keys. macOS ignores this, but offers a menu only the keys that the page leaves.
      registerAccelerator: false,
      click: () => emit(window, 'command', id),
    };
    return [...(startsGroup ? [SEPARATOR] : []), item, ...(id === 'open' ? [recentItem()] : [])];
  });
}

/** Call again when the recent files change. */
export function buildMenu(window: BrowserWindow): void {
  const isMac = process.platform === 'darwin';
  const menu = (name: Command['menu'], ...more: Item[]): Item => ({
    label: `&${name}`,
    submenu: [...itemsOf(window, name), ...more],
  });
  const template: Item[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    isMac ? menu('File') : menu('File', { role: 'quit' }),
    menu('Edit'),
    menu('View', SEPARATOR, { role: 'togglefullscreen' }),
    menu('Run'),
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    menu('Help'),
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

export function enableCommands(ids: readonly CommandId[]): void {
  enabled = ids;
  for (const id of COMMAND_IDS) {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (item) item.enabled = isEnabled(id);
  }
}
