<script setup lang="ts">
import { shallowRef } from 'vue';
import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import UiTextField from '../../ui/UiTextField.vue';
import { editable, withKey } from '../fields/editable.ts';
import FlagField from '../fields/FlagField.vue';
import DetectedChoice from './DetectedChoice.vue';
import { DELIMITERS, ENCODINGS, LINE_ENDS, QUOTES } from './format-choices.ts';

/** How the bytes of a text file divide into fields. */
defineProps<{ detected?: FlatFileSettings; use: 'read' | 'write' | 'both'; unset: string }>();
const model = defineModel<FlatFileSettings>({ required: true });
const settings = editable(model);

const LAYOUTS = [
  { value: false, label: 'Delimited' },
  { value: true, label: 'Fixed width' },
];
const FIRST_WIDTH = 10;

const widthsText = shallowRef(settings.widths?.join(', '));
const widthsError = shallowRef<string>();

function setFixed(isFixed?: boolean): void {
  const unragged = withKey(model.value, 'raggedRight', isFixed || undefined);
  model.value = withKey(
    withKey(unragged, 'keepPadding', undefined),
    'widths',
    isFixed ? [FIRST_WIDTH] : undefined,
  );
  widthsText.value = String(FIRST_WIDTH);
  widthsError.value = undefined;
}

function setWidths(text = ''): void {
  const widths = text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  const areValid = widths.length > 0 && widths.every((width) => Number.isSafeInteger(width) && width > 0);
  widthsText.value = text;
  widthsError.value = areValid ? undefined : 'Write whole numbers above 0, such as 10, 4, 8.';
  if (areValid) settings.widths = widths;
}
</script>

<template>
  <UiFormRow label="Layout">
    <UiSegmented :model-value="!!settings.widths" :options="LAYOUTS" @update:model-value="setFixed" />
  </UiFormRow>
  <template v-if="settings.widths">
    <UiFormRow label="Column widths" :error="widthsError">
      <UiTextField :model-value="widthsText" @update:model-value="setWidths" />
    </UiFormRow>
    <FlagField
      v-model="settings.raggedRight"
      class="flag"
      label="One more column runs to the end of the line"
    />
    <FlagField
      v-if="use !== 'write'"
      v-model="settings.keepPadding"
      class="flag"
      label="Keep the spaces that pad text"
    />
  </template>
  <template v-else>
    <UiFormRow label="Delimiter">
      <DetectedChoice
        v-model="settings.delimiter"
        :choices="DELIMITERS"
        :unset
        :detected="detected?.delimiter"
        :other="{ label: 'Other delimiter' }"
      />
    </UiFormRow>
    <UiFormRow label="Quote">
      <DetectedChoice
        v-model="settings.quote"
        :choices="QUOTES"
        :unset
        :detected="detected?.quote"
        :other="{ label: 'Other quote', maxLength: 1 }"
      />
    </UiFormRow>
  </template>
  <UiFormRow label="Encoding">
    <DetectedChoice
      v-model="settings.encoding"
      :choices="ENCODINGS"
      :unset
      :detected="detected?.encoding"
      :other="{ label: 'Other encoding' }"
    />
  </UiFormRow>
  <UiFormRow v-if="use !== 'read'" label="Line end to write">
    <DetectedChoice v-model="settings.lineEnd" :choices="LINE_ENDS" unset="Default" />
  </UiFormRow>
  <FlagField
    v-if="use !== 'write'"
    v-model="settings.padShortRows"
    class="flag"
    label="Fill short rows with blanks"
  />
</template>
