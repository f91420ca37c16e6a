import type { Component } from 'vue';
import type { Tone } from './tones.ts';

/** One row of a `UiSearchList`. */
export interface Choice<Value = unknown> {
  value: Value;
  label: string;
  /** Muted, after the label. */
  detail?: string;
  /** A tooltip, which the search reads too. */
  description?: string;
  group?: string;
  icon?: Component;
  tone?: Tone;
}
