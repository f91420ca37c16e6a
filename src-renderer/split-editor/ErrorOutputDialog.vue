<script setup lang="ts">
import { computed, reactive } from 'vue';
import type { SplitHandling } from '../../src-shared/flow/tolerant-split.ts';
import FieldTable from '../editors/fields/FieldTable.vue';
import UiDialog from '../ui/UiDialog.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiSelect from '../ui/UiSelect.vue';

type Key = keyof SplitHandling;

/** The component's settings come first, then each case's or column's. Gives them back changed, in that order. */
const props = defineProps<{
  noun: string;
  keys: readonly Key[];
  names: readonly string[];
  settings: readonly SplitHandling[];
  isConnected: boolean;
}>();
const emit = defineEmits<{ close: [settings?: SplitHandling[]] }>();

const FAIL = { value: 'fail', label: 'Fail the run' };
const REDIRECT = { value: 'redirect', label: 'Redirect the row' };
const FAULT_CHOICES = [FAIL, REDIRECT, { value: 'ignore', label: 'Ignore' }];
/** The first choice holds where nothing is set. */
const SETTINGS = {
  onNull: {
    heading: 'NULL condition',
    choices: [{ value: 'next', label: 'Try the next case' }, FAIL, REDIRECT],
  },
  onError: { heading: 'Error', choices: FAULT_CHOICES },
  onTruncation: { heading: 'Truncation', choices: FAULT_CHOICES },
};

const rows = reactive(
  props.settings.map((each) =>
    Object.fromEntries(props.keys.map((key) => [key, each[key] as string | undefined])),
  ),
);
const labels = [`Every ${props.noun}`, ...props.names];
const dropsRows = computed(
  () => !props.isConnected && rows.some((row) => Object.values(row).includes('redirect')),
);

function optionsFor(key: Key, index: number): { value: string | undefined; label: string }[] {
  const { choices } = SETTINGS[key];
  return index === 0 ? choices : [{ value: undefined, label: `As every ${props.noun}` }, ...choices];
}
</script>

<template>
  <UiDialog
    title="Configure Error Output"
    description="A redirected row goes to the Error Output with its reason. An ignored error gives NULL or no match, and an ignored truncation the shortened value."
    size="large"
    @ok="emit('close', rows)"
    @cancel="emit('close')"
  >
    <FieldTable
      v-slot="{ row, index }"
      label="Error handling"
      :headings="['Applies to', ...keys.map((key) => SETTINGS[key].heading)]"
      :rows
    >
      <th class="truncate" :class="{ own: index > 0 }" scope="row">{{ labels[index] }}</th>
      <td v-for="key in keys" :key>
        <UiSelect
          :model-value="row[key] ?? optionsFor(key, index)[0].value"
          :options="optionsFor(key, index)"
          :aria-label="`${SETTINGS[key].heading}: ${labels[index]}`"
          @update:model-value="row[key] = $event"
        />
      </td>
    </FieldTable>
    <UiNotice v-if="dropsRows" tone="info"
      >Nothing is connected to the Error Output yet. Draw its red path on the canvas to keep redirected
      rows.</UiNotice
    >
  </UiDialog>
</template>

<style scoped>
th {
  padding: 0 3px;
  font-weight: 600;
  text-align: left;
}
.own {
  padding-left: 16px;
  font-weight: 400;
}
</style>
