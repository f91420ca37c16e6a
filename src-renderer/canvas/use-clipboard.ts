import { useActiveElement } from '@vueuse/core';
import { UserError } from '../../src-shared/user-error.ts';
import { countOf } from '../../src-shared/wording.ts';
import { api } from '../ipc/api.ts';
import { useCommand } from '../stores/commands.ts';
import { useDocument } from '../stores/document.ts';
import { useSelection } from '../stores/selection.ts';
import { type Box, boundsOf, GAP, INSET } from './geometry.ts';
import { pickedLink, pickedNode, type Spot, type Surface } from './surface.ts';

/** Cut, copy, paste, delete and select all. The sidebar and the bottom panel have their own uses for those keys. */
export function useClipboard(surface: Surface): void {
  const document = useDocument();
  const selection = useSelection();
  const focused = useActiveElement();
  const isOurs = (): boolean => !focused.value?.closest('[data-own-keys]');
  const hasNodes = (): boolean => isOurs() && surface.picked.nodes.length > 0;

  async function copy(): Promise<void> {
    const clip = surface.copied(surface.layout.pinned(), surface.picked.nodes);
    await api.design.copy({ ...clip, path: document.path });
  }

  function remove(verb: string): void {
    const [link, { nodes }] = [pickedLink(surface), surface.picked];
    const flow = surface.layout.pinned();
    if (link) document.edit(`${verb} ${surface.linkNoun}`, surface.unlinked(flow, link));
    else document.edit(`${verb} ${countOf(nodes.length, surface.noun)}`, surface.removed(flow, nodes));
    // The selection stays, so that an undo brings it back; a path's id would pass to its neighbour.
    if (link) selection.pick(surface.tab, { nodes: [] });
  }

  async function cut(): Promise<void> {
    const copying = copy();
    remove('cut');
    await copying;
  }

  /** Beside what is there: in the selected container, unless that is what was copied, or else on the canvas. */
  function freeSpot(copiedNames: readonly string[]): Spot {
    const node = pickedNode(surface);
    const parent = node?.role === 'container' && !copiedNames.includes(node.name) ? node.name : node?.parent;
    const members = surface.diagram.nodes.filter((each) => each.parent === parent);
    const taken = boundsOf(members.map(({ name }) => surface.layout.relative.get(name) as Box));
    return members.length === 0
      ? { ...INSET, parent }
      : { x: taken.x + taken.width + GAP.x, y: taken.y, parent };
  }

  async function paste(): Promise<void> {
    const clip = await api.design.paste(document.path);
    if (!clip) throw new UserError(`There is nothing to paste. Copy some ${surface.noun}s first.`);
    if (clip.holds !== `${surface.noun}s`) {
      throw new UserError(
        `The clipboard holds ${clip.holds}. Paste them on the ${clip.holds === 'tasks' ? 'Control Flow' : 'Data Flow'} tab.`,
      );
    }
    const spot = freeSpot(clip.flow.tasks.map(({ name }) => name));
    const { flow, names } = surface.pasted(surface.layout.pinned(), clip.flow, spot);
    document.edit('paste', flow);
    selection.show(surface.tab, names);
  }

  useCommand('copy', copy, { enabled: hasNodes });
  useCommand('cut', cut, { enabled: hasNodes });
  useCommand('paste', paste, { enabled: isOurs });
  useCommand('delete', () => remove('delete'), {
    enabled: () => hasNodes() || (isOurs() && pickedLink(surface) !== undefined),
  });
  useCommand(
    'selectAll',
    () => selection.pick(surface.tab, { nodes: surface.diagram.nodes.map(({ name }) => name) }),
    { enabled: isOurs },
  );
}
