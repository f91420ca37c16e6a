import { useDialogs } from '../stores/dialogs.ts';
import type { Choice } from './choice.ts';
import ChoiceDialog from './ChoiceDialog.vue';

/** The chosen value, or undefined after Cancel. `label` names the choices, as in "outputs". */
export function choose<Value>(
  title: string,
  label: string,
  choices: readonly Choice<Value>[],
): Promise<Value | undefined> {
  return useDialogs().show<Value>(ChoiceDialog, { title, label, choices });
}

/** The same, but a single choice needs no asking. */
export async function chooseAmong<Value>(
  title: string,
  label: string,
  choices: readonly Choice<Value>[],
): Promise<Value | undefined> {
  return choices.length > 1 ? choose(title, label, choices) : choices.at(0)?.value;
}
