import * as z from 'zod';
import { takes } from '../call.ts';
import { COMMAND_IDS, TEXT_ACTIONS } from '../commands.ts';
import { filePath } from '../fields.ts';
import { ALL_FILE_KINDS } from '../file-kinds.ts';

export const theme = z.enum(['system', 'light', 'dark']);
export type Theme = z.infer<typeof theme>;

const picker = z.object({ title: z.string(), defaultPath: z.string().optional() });
const filePicker = picker.extend({ kinds: z.array(z.enum(ALL_FILE_KINDS)).min(1) });

/** The window itself and the native dialogs. A dialog that is cancelled gives null. */
export const desktop = {
  pickFile: takes(filePicker).gives<string | null>(),
  pickSaveFile: takes(filePicker).gives<string | null>(),
  pickFolder: takes(picker).gives<string | null>(),
  showInFolder: takes(filePath).gives(),
  copyText: takes(z.string()).gives(),
  pasteText: takes(z.void()).gives<string>(),
  editText: takes(z.enum(TEXT_ACTIONS)).gives(),
  enableCommands: takes(z.array(z.enum(COMMAND_IDS))).gives(),
  describeWindow: takes(z.object({ title: z.string(), isUnsaved: z.boolean() })).gives(),
  /** Quits without asking about unsaved work again. */
  quit: takes(z.void()).gives(),
  setTheme: takes(theme).gives(),
  zoom: takes(z.enum(['in', 'out', 'reset'])).gives(),
  about: takes(z.void()).gives(),
};
