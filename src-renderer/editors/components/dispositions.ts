import type { Disposition } from '../../../src-shared/flow/fields.ts';
import type { Choice } from '../fields/choice.ts';

/** `ignored` says what becomes of the row. */
export function dispositionChoices(ignored: string): (Choice<Disposition> & { description: string })[] {
  return [
    { value: 'fail', label: 'Fail', description: 'The run stops, and nothing is written.' },
    {
      value: 'redirect',
      label: 'Redirect',
      description: 'The row goes to the error output, with the reason.',
    },
    { value: 'ignore', label: 'Ignore', description: ignored },
  ];
}
