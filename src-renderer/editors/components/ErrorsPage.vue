<script setup lang="ts">
import { computed } from 'vue';
import type { Dispositions } from '../../../src-shared/flow/fields.ts';
import UiNotice from '../../ui/UiNotice.vue';
import ChoiceList from '../fields/ChoiceList.vue';
import { useComponentDraft } from '../frame/component-draft.ts';
import { dispositionChoices } from './dispositions.ts';

/** `errors` says what an error is here, and `ignored` what ignoring one does. */
defineProps<{ errors: string; ignored: string; truncates?: boolean }>();
const { component, check } = useComponentDraft();
const handling = component as { -readonly [Key in keyof Dispositions]: Dispositions[Key] };

const dropsRows = computed(
  () =>
    [handling.onError, handling.onTruncation].includes('redirect') &&
    check.value?.outputs?.some((output) => output.isError && !output.isConnected),
);
</script>

<template>
  <p class="muted">{{ errors }}</p>
  <ChoiceList
    :model-value="handling.onError ?? 'fail'"
    label="On an error"
    :choices="dispositionChoices(ignored)"
    @update:model-value="handling.onError = $event"
  />
  <ChoiceList
    v-if="truncates"
    :model-value="handling.onTruncation ?? 'fail'"
    label="On a truncation"
    :choices="dispositionChoices('The value is cut to fit, and counted.')"
    @update:model-value="handling.onTruncation = $event"
  />
  <UiNotice v-if="dropsRows" tone="info"
    >Connect the red Error Output path on the canvas to keep the redirected rows.</UiNotice
  >
</template>
