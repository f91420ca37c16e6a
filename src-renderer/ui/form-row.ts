import { inject, type InjectionKey, type Ref } from 'vue';

type ControlAttributes = Readonly<Ref<Record<string, string | boolean | undefined>>>;

export const FORM_ROW: InjectionKey<ControlAttributes> = Symbol('form row');

/** Ties a control to the label and message of the `UiFormRow` around it. Outside one, give it an aria-label. */
export function useFormRow(): ControlAttributes | undefined {
  return inject(FORM_ROW, undefined);
}
