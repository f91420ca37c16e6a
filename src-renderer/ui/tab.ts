import type { Component } from 'vue';
import type { Tone } from './tones.ts';

export interface Tab {
  id: string;
  label: string;
  icon?: Component;
  /** Read while rendering, so it may use a store. */
  badge?: () => { text: string; tone?: Tone } | undefined;
}
