import { clipboard } from 'electron';
import * as z from 'zod';
import { type Clip, clip } from '../../src-shared/flow/edits/clips.ts';
import { rebaseFlow } from '../formats/flow-file.ts';

const copied = clip.extend({ folder: z.string() });

/** `folder` is what the clip's paths are relative to. */
export async function writeClip({ holds, flow }: Clip, folder: string): Promise<void> {
  await clipboard.writeText(JSON.stringify({ holds, folder, flow }, null, 2));
}

/** Its paths are then relative to `folder`. Null when the clipboard holds anything else. */
export async function readClip(folder: string): Promise<Clip | null> {
  try {
    const { holds, flow, folder: from } = copied.parse(JSON.parse(await clipboard.readText()));
    return { holds, flow: from === folder ? flow : rebaseFlow(flow, from, folder) };
  } catch {
    return null;
  }
}
