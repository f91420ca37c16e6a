export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

/** The choices for a setting that holds one of `names`. A name that is not among them stays in sight. */
export function nameChoices(
  names: readonly string[] | undefined,
  chosen: string | undefined,
  prompt: string,
): Choice<string>[] {
  const choices = (names ?? []).map((name) => ({ value: name, label: name }));
  if (chosen === undefined || names?.includes(chosen)) return choices;
  if (chosen === '') return [{ value: '', label: prompt, disabled: true }, ...choices];
  const isMissing = names?.every((name) => name.toLowerCase() !== chosen.toLowerCase());
  return [{ value: chosen, label: isMissing ? `${chosen} (not found)` : chosen }, ...choices];
}
