import { inject, type InjectionKey, proxyRefs, type Ref } from 'vue';
import type { Clip } from '../../src-shared/flow/edits/clips.ts';
import type { Point } from '../../src-shared/flow/edits/layout.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import type { DesignerTab, Picked } from '../stores/selection.ts';
import type { Choice } from '../ui/choice.ts';
import type { MenuItem } from '../ui/menu-item.ts';
import type { Diagram, DiagramLink, DiagramNode, Marks } from './diagram.ts';
import type { Layout } from './use-layout.ts';

/** The type of what is dragged from the toolbox. */
export const TOOL_DATA = 'application/x-sluice-tool';

/** Where a link is drawn from. With no `output`, any but the error output, and the user is asked which. */
export interface Start {
  readonly node: string;
  readonly output?: string;
}

/** A place within a container, or on the canvas itself. */
export interface Spot extends Point {
  readonly parent?: string;
}

/** What the data flow and the control flow each give the canvas: what to draw, and what its gestures mean. */
export interface Surface {
  readonly tab: DesignerTab;
  readonly noun: 'component' | 'task';
  readonly linkNoun: 'path' | 'constraint';
  readonly diagram: Diagram;
  readonly layout: Layout;
  readonly picked: Picked;
  /** What can be added, by type. */
  readonly tools: readonly Choice<string>[];
  takesInput(type: string): boolean;
  marksOf(name: string): Marks;
  /** The rows that the last run sent to an output. */
  rowsOf?(name: string, output: string): number | undefined;
  /** With no `spot`, it follows on from the selection. */
  add(type: string, spot?: Spot, start?: Start): Promise<void> | void;
  /** The nodes that a link from `name` may lead to. */
  targetsOf(name: string): readonly string[];
  /** `isAsked`: offer every output, the error output too. */
  connect(start: Start, target: string, isAsked?: boolean): Promise<void> | void;
  open(name: string): Promise<void>;
  openLink(link: DiagramLink): Promise<void> | void;
  /** These give the changed flow, for the canvas to record. */
  renamed(flow: Flow, name: string, next: string): Flow;
  removed(flow: Flow, names: readonly string[]): Flow;
  unlinked(flow: Flow, link: DiagramLink): Flow;
  moved?(flow: Flow, names: readonly string[], parent: string | undefined): Flow;
  copied(flow: Flow, names: readonly string[]): Clip;
  pasted(flow: Flow, copied: Flow, spot: Spot): { flow: Flow; names: readonly string[] };
  /** For the context menu of the selection. */
  menuItems(): MenuItem[];
}

type Changing = 'diagram' | 'layout' | 'picked';

export function surfaceOf(
  parts: Omit<Surface, Changing> & { [Key in Changing]: Readonly<Ref<Surface[Key]>> },
): Surface {
  return proxyRefs(parts);
}

/** What the canvas gives its nodes and links. */
export interface CanvasContext {
  readonly surface: Surface;
  /** The node whose name is being typed. */
  readonly renaming: Readonly<Ref<string | undefined>>;
  readonly pick: (picked: Picked) => void;
  readonly focus: () => void;
  readonly finishRenaming: (name: string, next: string) => void;
}

export const CANVAS: InjectionKey<CanvasContext> = Symbol('canvas');

export function useCanvas(): CanvasContext {
  return inject(CANVAS) as CanvasContext;
}

export function pickedLink({ diagram, picked }: Surface): DiagramLink | undefined {
  return diagram.links.find(({ id }) => id === picked.link);
}

/** The selected node, when there is just one. */
export function pickedNode({ diagram, picked }: Surface): DiagramNode | undefined {
  return picked.nodes.length === 1 ? diagram.nodes.find(({ name }) => name === picked.nodes[0]) : undefined;
}

export async function openPicked(surface: Surface): Promise<void> {
  const [node, link] = [pickedNode(surface), pickedLink(surface)];
  if (node) await surface.open(node.name);
  else if (link) await surface.openLink(link);
}
