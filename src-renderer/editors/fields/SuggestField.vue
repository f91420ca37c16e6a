<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import {
  AutocompleteAnchor,
  AutocompleteContent,
  AutocompleteInput,
  AutocompleteItem,
  AutocompletePortal,
  AutocompleteRoot,
  AutocompleteTrigger,
} from 'reka-ui';
import { useFormRow } from '../../ui/form-row.ts';

/** A name that is typed, or picked from those that exist. */
defineOptions({ inheritAttrs: false });
defineProps<{ suggestions: readonly string[] }>();
const text = defineModel<string>({ required: true });
const row = useFormRow();
</script>

<template>
  <AutocompleteRoot v-model="text" class="suggest-field" :reset-search-term-on-blur="false">
    <AutocompleteAnchor>
      <AutocompleteInput class="ui-field" spellcheck="false" v-bind="{ ...row, ...$attrs }" />
      <AutocompleteTrigger v-if="suggestions.length > 0" class="open" aria-label="Show existing names">
        <ChevronDown aria-hidden="true" />
      </AutocompleteTrigger>
    </AutocompleteAnchor>
    <AutocompletePortal v-if="suggestions.length > 0">
      <AutocompleteContent
        class="ui-popup"
        position="popper"
        align="start"
        :side-offset="4"
        hide-when-empty
        aria-label="Existing names"
      >
        <AutocompleteItem v-for="name in suggestions" :key="name" class="ui-menu-item" :value="name">{{
          name
        }}</AutocompleteItem>
      </AutocompleteContent>
    </AutocompletePortal>
  </AutocompleteRoot>
</template>

<style scoped>
.suggest-field {
  position: relative;
  flex: 1;
  min-width: 0;
}
.ui-field {
  padding-right: 26px;
}
.open {
  position: absolute;
  inset: 0 0 0 auto;
  display: grid;
  place-items: center;
  width: 24px;
}
</style>
