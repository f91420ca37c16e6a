<script setup lang="ts">
import { computed } from 'vue';
import type { Found } from '../../src-shared/flow/components/definition.ts';
import type { Connection, ConnectionOf, FlatFileSettings } from '../../src-shared/flow/connections.ts';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiFormRow from '../ui/UiFormRow.vue';
import UiNumberField from '../ui/UiNumberField.vue';
import DetectedChoice from './connections/DetectedChoice.vue';
import { DATE_FORMATS, DECIMAL_SEPARATORS, HEADERS } from './connections/format-choices.ts';
import TextFormat from './connections/TextFormat.vue';
import { editable, unlessEmpty } from './fields/editable.ts';
import ListField from './fields/ListField.vue';

/**
 * The format of a text file or workbook; a database has none. The types of its columns are in `ColumnTypes`.
 * `found` is from the check of a source that reads the connection, and shows what was detected.
 */
const { found, use = 'read' } = defineProps<{
  found?: Found & { detected?: FlatFileSettings };
  use?: 'read' | 'write' | 'both';
}>();
const connection = defineModel<Connection>({ required: true });
const settings = editable(connection) as ConnectionOf<'excel'>;

const unset = computed(() => (use === 'write' ? 'Default' : 'Detect'));
const skipPlaceholder = computed(() =>
  found?.detected?.skipRows === undefined ? 'Detect' : `${found.detected.skipRows} (detected)`,
);

// The empty spelling cannot be a chip, so it has a check box.
const nullWords = computed(() => settings.nullValues?.filter((each) => each !== '') ?? []);
const isBlankNull = computed(() => settings.nullValues?.includes(''));

function setNullValues(words: string[], withBlank?: boolean): void {
  settings.nullValues = unlessEmpty(withBlank ? [...words, ''] : words);
}
</script>

<template>
  <div v-if="connection.type !== 'sqlite'" class="connection-settings">
    <TextFormat
      v-if="connection.type === 'flatFile'"
      :model-value="connection"
      :detected="found?.detected"
      :use
      :unset
      @update:model-value="connection = $event as Connection"
    />
    <UiFormRow v-if="use !== 'write'" label="Rows to skip">
      <UiNumberField v-model="settings.skipRows" min="0" :placeholder="skipPlaceholder" />
    </UiFormRow>
    <UiFormRow label="Header row">
      <DetectedChoice
        v-model="settings.header"
        :choices="HEADERS"
        :unset
        :detected="found?.detected?.header"
      />
    </UiFormRow>
    <UiFormRow label="Decimal separator">
      <DetectedChoice v-model="settings.decimalSeparator" :choices="DECIMAL_SEPARATORS" :unset />
    </UiFormRow>
    <UiFormRow label="Date format">
      <DetectedChoice
        v-model="settings.dateFormat"
        :choices="DATE_FORMATS"
        :unset
        :other="{ label: 'Other date format' }"
      />
    </UiFormRow>
    <UiFormRow label="NULL values">
      <ListField
        :model-value="nullWords"
        placeholder="Such as NA or NULL"
        @update:model-value="setNullValues($event, isBlankNull)"
      />
    </UiFormRow>
    <UiCheckbox
      v-if="use !== 'write'"
      :model-value="isBlankNull"
      class="flag"
      label="Empty text is NULL too"
      @update:model-value="setNullValues(nullWords, $event)"
    />
  </div>
</template>

<style scoped>
.connection-settings {
  display: grid;
  gap: 8px;
}
.connection-settings :deep(.flag) {
  margin-block: -4px;
  margin-left: calc(var(--label-width, 140px) + 12px);
  @container narrow-form (width < 280px) {
    margin-left: 0;
  }
}
</style>
