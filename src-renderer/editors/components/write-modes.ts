import type { WriteMode } from '../../../src-shared/flow/fields.ts';
import type { Choice } from '../fields/choice.ts';

type Explained<Mode> = Choice<Mode> & { description: string };

export function fileWriteModes(noun: 'file' | 'sheet' | 'table'): Explained<Exclude<WriteMode, 'upsert'>>[] {
  const kept = noun === 'table' ? ' Its indexes and triggers stay.' : '';
  return [
    {
      value: 'create',
      label: 'Create',
      description: `Makes the ${noun}, or fills an empty one. Never overwrites rows.`,
    },
    {
      value: 'replace',
      label: 'Replace',
      description: `Removes the rows that the ${noun} has, then writes.${kept}`,
    },
    { value: 'append', label: 'Append', description: `Adds to the rows that the ${noun} has.` },
  ];
}

export const UPSERT: Explained<'upsert'> = {
  value: 'upsert',
  label: 'Upsert',
  description: 'Updates each row whose key is there already, and adds the others.',
};
