<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { locale } from '../../../src-shared/flow/flow.ts';
import { api } from '../../ipc/api.ts';
import NotesField from '../../editors/fields/NotesField.vue';
import { useDocument } from '../../stores/document.ts';
import UiButton from '../../ui/UiButton.vue';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiTextField from '../../ui/UiTextField.vue';

const document = useDocument();
const localeError = shallowRef<string>();
const typed = { name: shallowRef<string>(), description: shallowRef<string>(), locale: shallowRef<string>() };

type Setting = keyof typeof typed;

for (const setting of Object.keys(typed) as Setting[]) {
  watch(
    () => document.flow[setting],
    (value) => {
      typed[setting].value = value;
      if (setting === 'locale') localeError.value = undefined;
    },
    { immediate: true },
  );
}

/** On leaving a field, so that what was typed is one undo step. */
function apply(setting: Setting): void {
  const value = typed[setting].value?.trim() || undefined;
  if (setting === 'locale') localeError.value = locale.optional().safeParse(value).error?.issues[0].message;
  if (value === document.flow[setting] || (setting === 'locale' && localeError.value)) return;
  document.edit(`change the flow's ${setting}`, { ...document.flow, [setting]: value });
}
</script>

<template>
  <div class="flow-panel">
    <UiFormRow label="Name" stacked>
      <UiTextField v-model="typed.name.value" :placeholder="document.title" @change="apply('name')" />
    </UiFormRow>
    <UiFormRow label="Description" stacked>
      <NotesField v-model="typed.description.value" @change="apply('description')" />
    </UiFormRow>
    <UiFormRow
      label="Locale"
      stacked
      :error="localeError"
      hint="Decides how text is ordered, and how it becomes a date. This computer's own locale changes no result."
    >
      <UiTextField
        v-model="typed.locale.value"
        placeholder="Such as en-US or de-DE"
        spellcheck="false"
        @change="apply('locale')"
      />
    </UiFormRow>
    <UiButton v-if="document.path" :title="document.path" @click="api.desktop.showInFolder(document.path)"
      >Show the File in Its Folder</UiButton
    >
  </div>
</template>

<style scoped>
.flow-panel {
  display: grid;
  gap: 14px;
  padding: 12px 16px;
}
</style>
