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

export function choicesOf<Value extends string>(labels: Readonly<Record<Value, string>>): Choice<Value>[] {
  return Object.entries<string>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

/** What a new row of a grid starts with: the first column that no other row has. */
export function nextColumn(
  columns: readonly { name: string }[] | undefined,
  used: readonly (string | undefined)[],
): string {
  return (columns?.find(({ name }) => !used.includes(name)) ?? columns?.at(0))?.name ?? '';
}
