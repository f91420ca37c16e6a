import type { Component as View } from 'vue';
import type { Problem } from '../../src-shared/flow/problem.ts';
import type { TaskStatus } from '../../src-shared/flow/run-report.ts';
import type { Outlet } from '../../src-shared/flow/wiring.ts';

/** What the canvas draws: components and paths, or tasks and constraints. */
export interface Diagram {
  /** Each container before what it holds. */
  readonly nodes: readonly DiagramNode[];
  /** Those of one source in the order of its outputs. */
  readonly links: readonly DiagramLink[];
}

export interface DiagramNode {
  readonly name: string;
  readonly kind: string;
  readonly icon: View;
  readonly role: 'source' | 'transformation' | 'destination' | 'task' | 'container' | 'placeholder';
  readonly summary: string;
  /** Shown on hover. */
  readonly description?: string;
  readonly parent?: string;
  readonly isDisabled?: boolean;
  readonly hasInput: boolean;
  readonly hasOutput: boolean;
  readonly errorOutput?: string;
  /** The outputs that no path leaves. */
  readonly loose: readonly LooseOutput[];
}

export interface LooseOutput {
  readonly name: string;
  readonly outlet: Outlet;
  readonly isError?: boolean;
}

export interface DiagramLink {
  readonly id: string;
  readonly source: string;
  readonly target: string;
  readonly label: string;
  readonly tone: 'neutral' | 'info' | 'success' | 'danger';
  readonly isDashed?: boolean;
  readonly leavesErrorOutput?: boolean;
  /** Which of how many ways into the target it takes. */
  readonly slot: number;
  readonly slots: number;
  /** The output that a path leaves, and its name in a run's report. */
  readonly outlet?: Outlet;
  readonly output?: string;
}

/** What checks and runs say of a node. */
export interface Marks {
  readonly problems: readonly Problem[];
  readonly status?: TaskStatus;
  readonly note?: string;
}

/** A file may give two things one name. The check says so, and the canvas shows the first. */
export function firstOfEachName<Item extends { readonly name: string }>(items: readonly Item[]): Item[] {
  return Array.from(Map.groupBy(items, ({ name }) => name).values(), ([first]) => first);
}
