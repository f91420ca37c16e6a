import { CircleAlert, CircleCheck, Info, TriangleAlert } from '@lucide/vue';

export const TONE_ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

export type Tone = keyof typeof TONE_ICONS;
