import { type Vector, vectorOf } from '../../../src-shared/data/batch.ts';
import { familyOf } from '../../../src-shared/data/types.ts';
import type { dataConversion } from '../../../src-shared/flow/components/data-conversion.ts';
import { vectorConverter } from './convert-vector.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import { only, type RuntimeOf } from './runtime.ts';

export const dataConversionRuntime: RuntimeOf<typeof dataConversion> = {
  transform({ component, details: sources, inputColumns: [input], outputs }, { counts, scope: { locale } }) {
    const conversions = sources.map((source, index) => {
      const { type } = outputs[0].columns[input.length + index];
      return {
        source,
        convert: vectorConverter(input[source], type, locale),
        blankIsNull: familyOf(input[source].type) === 'text' && familyOf(type) !== 'text',
        dispositions: dispositionsOf(component, component.conversions[index]),
      };
    });
    return (inputs) => {
      const batch = only(inputs);
      const faults = new RowFaults(counts);
      const added = conversions.map(({ source, convert, blankIsNull, dispositions }) => {
        const vector = batch.vectors[source];
        const converted = convert(blankIsNull ? blanksAsNull(vector) : vector, batch);
        faults.add(converted.faults, dispositions);
        return vectorOf(converted.values);
      });
      const errors = faults.errorOutput(batch);
      return [{ ...batch, vectors: [...batch.vectors, ...added], rows: faults.kept(batch.rows) }, errors];
    };
  },
};

/** As when a source reads a typed column. */
function blanksAsNull(vector: Vector): Vector {
  const texts = vector.values() as readonly (string | null)[];
  return {
    values: () => texts.map((text) => (text?.trim() === '' ? null : text)),
    misfits: vector.misfits?.bind(vector),
  };
}
