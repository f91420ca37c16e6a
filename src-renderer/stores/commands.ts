import { defineStore } from 'pinia';
import { onScopeDispose, shallowRef } from 'vue';
import type { CommandId } from '../../src-shared/ipc/commands.ts';
import { useDialogs } from './dialogs.ts';

interface CommandOptions {
  enabled?: () => boolean;
  /** A dialog suspends every command but those that say otherwise. */
  inDialogs?: boolean;
}

interface Registration extends CommandOptions {
  id: CommandId;
  run: () => unknown;
}

export const useCommands = defineStore('commands', () => {
  const dialogs = useDialogs();
  const registrations = shallowRef<readonly Registration[]>([]);

  function handlerOf(id: CommandId): Registration | undefined {
    return registrations.value.findLast(
      (each) => each.id === id && (each.inDialogs || dialogs.openCount === 0) && (each.enabled?.() ?? true),
    );
  }

  function register(registration: Registration): () => void {
    registrations.value = [...registrations.value, registration];
    return () => (registrations.value = registrations.value.filter((other) => other !== registration));
  }

  return {
    register,
    isEnabled: (id: CommandId) => handlerOf(id) !== undefined,
    run: (id: CommandId) => void handlerOf(id)?.run(),
  };
});

/** Handles a command for as long as the calling component lives. The latest enabled handler wins. */
export function useCommand(id: CommandId, run: () => unknown, options: CommandOptions = {}): void {
  onScopeDispose(useCommands().register({ id, run, ...options }));
}
