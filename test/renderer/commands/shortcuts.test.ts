import { expect, test } from 'vitest';
import { commandFor } from '../../../src-renderer/commands/shortcuts.ts';
import { COMMANDS } from '../../../src-shared/ipc/commands.ts';

const NO_KEYS = { code: '', ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };

test.each([
  [{ key: 's', ctrlKey: true }, 'save'],
  [{ key: 'S', ctrlKey: true, shiftKey: true }, 'saveAs'],
  [{ key: 'ы', code: 'KeyS', ctrlKey: true }, 'save'],
  [{ key: '+', ctrlKey: true, shiftKey: true }, 'zoomIn'],
  [{ key: 'F5', shiftKey: true }, 'stop'],
  [{ key: 'ś', code: 'KeyS', ctrlKey: true, altKey: true }, undefined],
  [{ key: 's' }, undefined],
])('%o is %s', (press, command) => {
  expect(commandFor({ ...NO_KEYS, ...press }, false)).toBe(command);
});

test('a Mac uses Command, not Control', () => {
  expect(commandFor({ ...NO_KEYS, key: 's', metaKey: true }, true)).toBe('save');
  expect(commandFor({ ...NO_KEYS, key: 's', ctrlKey: true }, true)).toBeUndefined();
});

test('no two commands share a shortcut', () => {
  const shortcuts = Object.values(COMMANDS).flatMap((command) => command.shortcuts ?? []);
  expect(shortcuts).toEqual([...new Set(shortcuts)]);
});
