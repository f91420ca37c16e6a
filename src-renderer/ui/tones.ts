import { CircleAlert, CircleCheck, Info, TriangleAlert } from '@lucide/vue';

export const TONE_ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

export type Tone = keyof typeof TONE_ICONS;

/** The most serious first. */
export const SEVERITY_TONES = { error: 'danger', warning: 'warning', note: 'info' } as const;
