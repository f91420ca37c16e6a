import { commandItem } from '../commands/command-item.ts';
import type { MenuItem } from '../ui/menu-item.ts';
import { openPicked, pickedLink, pickedNode, type Surface } from './surface.ts';

function group(items: readonly MenuItem[]): MenuItem[] {
  return items.map((item, index) => ({ ...item, startsGroup: index === 0 }));
}

/** What a right click offers for the selection. */
export function contextMenuOf(surface: Surface): MenuItem[] {
  const open = (label: string): MenuItem => ({ label, shortcut: 'Enter', run: () => openPicked(surface) });
  const own = group(surface.menuItems());
  if (pickedLink(surface)) {
    return [open(surface.linkNoun === 'path' ? 'Preview Rows' : 'Edit…'), ...group([commandItem('delete')])];
  }
  if (surface.picked.nodes.length === 0) {
    const view = [commandItem('goTo'), commandItem('autoLayout'), commandItem('fitCanvas')];
    return [commandItem('add'), commandItem('paste'), commandItem('selectAll'), ...own, ...group(view)];
  }
  const single = [open('Edit…'), commandItem('rename'), commandItem('connect'), commandItem('selectPath')];
  const clipboard = (['cut', 'copy', 'paste', 'delete'] as const).map(commandItem);
  return [...(pickedNode(surface) ? single : []), ...own, ...group(clipboard)];
}
