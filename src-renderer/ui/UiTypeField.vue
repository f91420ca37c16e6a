<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import {
  formatType,
  parseType,
  TYPE_KINDS,
  type TypeKind,
  type TypeParameter,
} from '../../src-shared/data/types.ts';
import { messageOf } from '../../src-shared/user-error.ts';
import UiSelect from './UiSelect.vue';

/** A data type as a flow spells it. With `unset`, the name of that choice, it may be undefined. It is never invalid. */
const props = defineProps<{ label: string; unset?: string }>();
const spelling = defineModel<string | undefined>();

const COMMON: Partial<Record<TypeKind, string>> = {
  DT_WSTR: 'Text',
  DT_I8: 'Whole number',
  DT_R8: 'Floating point',
  DT_NUMERIC: 'Exact decimal',
  DT_BOOL: 'Boolean',
  DT_DBDATE: 'Date',
  DT_DBTIMESTAMP: 'Date and time',
};

const FIRST_PARAMETERS: Partial<Record<TypeKind, string>> = {
  DT_DECIMAL: ',2',
  DT_NUMERIC: ',18,2',
  DT_STR: ',50,1252',
  DT_TEXT: ',1252',
  DT_DBTIME2: ',7',
  DT_DBTIMESTAMP2: ',7',
  DT_DBTIMESTAMPOFFSET: ',7',
};

const PARAMETER_TITLES: Record<TypeParameter, string> = {
  length: 'Length',
  precision: 'Precision',
  scale: 'Scale',
  codePage: 'Code page',
};

const type = computed(() => (spelling.value === undefined ? undefined : parseType(spelling.value)));
const parameters = computed(() => (type.value && TYPE_KINDS[type.value.kind].parameters) ?? []);
const options = computed(() => {
  const kinds = Object.keys({ ...COMMON, ...TYPE_KINDS }) as TypeKind[];
  const listed = kinds.map((kind) => ({
    value: kind,
    label: `${kind} · ${COMMON[kind] ?? TYPE_KINDS[kind].description}`,
  }));
  return props.unset === undefined ? listed : [{ value: undefined, label: props.unset }, ...listed];
});

/** What is typed stays in the fields, marked, until it makes a type. */
const typed = shallowRef<string[]>([]);
const error = shallowRef<string>();

function showAccepted(): void {
  typed.value = parameters.value.map((name) => String(type.value?.[name] ?? ''));
  error.value = undefined;
}
watch(spelling, showAccepted, { immediate: true });

function setKind(kind?: TypeKind): void {
  spelling.value = kind && kind + (FIRST_PARAMETERS[kind] ?? '');
}

function setParameter(index: number, event: Event): void {
  typed.value = typed.value.with(index, (event.target as HTMLInputElement).value);
  try {
    spelling.value = formatType(parseType([type.value?.kind, ...typed.value].filter(Boolean).join(',')));
    error.value = undefined;
  } catch (fault) {
    error.value = messageOf(fault);
  }
}

function leave(event: FocusEvent): void {
  if (!(event.currentTarget as Node).contains(event.relatedTarget as Node | null)) showAccepted();
}
</script>

<template>
  <div class="ui-type-field" @focusout="leave">
    <UiSelect :model-value="type?.kind" :options :aria-label="label" @update:model-value="setKind" />
    <input
      v-for="(name, index) in parameters"
      :key="name"
      class="ui-field numeric"
      inputmode="numeric"
      :value="typed[index]"
      :placeholder="name === 'length' ? 'Any' : undefined"
      :title="PARAMETER_TITLES[name]"
      :aria-label="`${PARAMETER_TITLES[name]}: ${label}`"
      :aria-invalid="error ? true : undefined"
      @input="setParameter(index, $event)"
    />
    <p v-if="error" role="alert">{{ error }}</p>
  </div>
</template>

<style scoped>
.ui-type-field {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 4px;
  min-width: 0;
}
select {
  flex: 1 1 0;
  text-overflow: ellipsis;
}
input {
  width: 46px;
  padding: 0 6px;
}
p {
  width: 100%;
  color: var(--danger);
  font-size: var(--text-small);
}
</style>
