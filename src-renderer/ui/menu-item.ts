import type { Component } from 'vue';

export interface MenuItem {
  label: string;
  run: () => unknown;
  icon?: Component;
  shortcut?: string;
  disabled?: boolean;
  startsGroup?: boolean;
}
