export interface Question<Value extends string = string> {
  title: string;
  message: string;
  /** In order from left to right. The primary one takes the focus. */
  choices: { value: Value; label: string; variant?: 'primary' | 'danger' }[];
  hasCancel?: boolean;
}
