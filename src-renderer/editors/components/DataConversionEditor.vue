<script setup lang="ts">
import { formatType } from '../../../src-shared/data/types.ts';
import {
  type Conversion,
  convertedName,
  type DataConversion,
} from '../../../src-shared/flow/components/data-conversion.ts';
import UiTypeField from '../../ui/UiTypeField.vue';
import { nextColumn } from '../fields/choice.ts';
import ColumnSelect from '../fields/ColumnSelect.vue';
import { withKey } from '../fields/editable.ts';
import OptionalText from '../fields/OptionalText.vue';
import RowsField from '../fields/RowsField.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import ColumnErrors from './ColumnErrors.vue';
import ErrorsPage from './ErrorsPage.vue';

const props = defineProps<ComponentEditorProps>();
const { component, input } = draftComponent<DataConversion>(props);

function newConversion(): Conversion {
  const column = nextColumn(
    input.value,
    component.conversions.map((each) => each.column),
  );
  const type = input.value?.find(({ name }) => name === column)?.type;
  return { column, type: type ? formatType(type) : 'DT_WSTR' };
}

function handle(index: number, fault: string, disposition: unknown): void {
  component.conversions = component.conversions.with(
    index,
    withKey(component.conversions[index], fault, disposition),
  );
}
</script>

<template>
  <ComponentFrame>
    <template #Conversions>
      <p class="muted">Each conversion adds a column. The original stays as it is.</p>
      <RowsField
        v-slot="{ row, number }"
        v-model="component.conversions"
        noun="conversion"
        :headings="['Input column:22%', 'Type', 'New column:23%']"
        :create="newConversion"
        ordered
      >
        <td><ColumnSelect v-model="row.column" :columns="input" :aria-label="`Input column ${number}`" /></td>
        <td><UiTypeField v-model="row.type" :label="`Type ${number}`" /></td>
        <td>
          <OptionalText
            v-model="row.as"
            :placeholder="convertedName(row)"
            :aria-label="`New column ${number}`"
          />
        </td>
      </RowsField>
    </template>
    <template #Errors>
      <ErrorsPage
        errors="An error is a value that does not convert. A truncation is a value too long for its new type."
        ignored="The new column is NULL, and the row is counted."
        truncates
      />
      <ColumnErrors
        :columns="component.conversions.map((each) => ({ ...each, name: convertedName(each) }))"
        @change="handle"
      />
    </template>
  </ComponentFrame>
</template>
