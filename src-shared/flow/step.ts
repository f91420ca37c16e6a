import type { Column } from '../data/batch.ts';
import type { Access, Found, OutputPort } from './components/definition.ts';
import type { Component } from './components/registry.ts';

/** An output of an earlier step, by index. */
export interface Port {
  readonly step: number;
  readonly output: number;
}

export interface PlannedOutput extends OutputPort {
  readonly columns: readonly Column[];
  readonly isConnected: boolean;
}

/** A component in a plan, with its inputs resolved and its columns known. */
export interface Step<C = Component, F = Found | undefined, D = unknown> {
  readonly component: C;
  readonly inputs: readonly Port[];
  readonly inputColumns: readonly (readonly Column[])[];
  readonly outputs: readonly PlannedOutput[];
  readonly found: F;
  readonly details: D;
  readonly access?: Access;
}
