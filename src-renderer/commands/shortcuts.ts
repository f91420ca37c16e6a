import { COMMAND_IDS, type CommandId, COMMANDS } from '../../src-shared/ipc/commands.ts';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** The key as a shortcut names it. On a keyboard without Latin letters, its place decides. */
function keyName({ key, code }: KeyPress): string {
  if (key === '+') return '=';
  return (/^\P{ASCII}$/u.test(key) ? code.replace(/^(Key|Digit)/, '') : key).toLowerCase();
}

function matches(shortcut: string, press: KeyPress, isMac: boolean): boolean {
  const parts = shortcut.toLowerCase().split('+');
  const key = parts[parts.length - 1];
  // Which signs and digits need Shift depends on the keyboard.
  const isShiftFree = /^[^a-z]$/.test(key);
  return (
    keyName(press) === key &&
    (isMac ? press.metaKey : press.ctrlKey) === parts.includes('cmdorctrl') &&
    !(isMac ? press.ctrlKey : press.metaKey) &&
    press.altKey === parts.includes('alt') &&
    (isShiftFree || press.shiftKey === parts.includes('shift'))
  );
}

export function commandFor(press: KeyPress, isMac: boolean): CommandId | undefined {
  return COMMAND_IDS.find((id) =>
    COMMANDS[id].shortcuts?.some((shortcut) => matches(shortcut, press, isMac)),
  );
}

export function shortcutLabel(id: CommandId, isMac: boolean): string | undefined {
  const shortcut = COMMANDS[id].shortcuts?.[0];
  return isMac
    ? shortcut?.replace('CmdOrCtrl+', '⌘').replace('Shift+', '⇧').replace('Alt+', '⌥')
    : shortcut?.replace('CmdOrCtrl', 'Ctrl');
}
