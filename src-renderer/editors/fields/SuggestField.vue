<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { computed } from 'vue';
import UiButton from '../../ui/UiButton.vue';
import UiMenu from '../../ui/UiMenu.vue';
import UiTextField from '../../ui/UiTextField.vue';

/** A name that is typed, or picked from those that exist. Typing never completes, so a new name stays new. */
defineOptions({ inheritAttrs: false });
const { suggestions } = defineProps<{ suggestions: readonly string[] }>();
const text = defineModel<string>({ required: true });
const items = computed(() => suggestions.map((name) => ({ label: name, run: () => (text.value = name) })));
</script>

<template>
  <div class="suggest-field">
    <UiTextField v-model="text" spellcheck="false" v-bind="$attrs" />
    <UiMenu v-if="items.length > 0" :items>
      <UiButton>Existing <ChevronDown aria-hidden="true" /></UiButton>
    </UiMenu>
  </div>
</template>

<style scoped>
.suggest-field {
  display: flex;
  flex: 1;
  gap: 6px;
  min-width: 0;
}
</style>
