export const TEXT_ACTIONS = ['undo', 'redo', 'cut', 'copy', 'paste', 'delete', 'selectAll'] as const;

export interface Command {
  label: string;
  menu: 'File' | 'Edit' | 'View' | 'Run' | 'Help';
  /** Electron accelerators. Menus and tooltips show the first. */
  shortcuts?: readonly string[];
  startsGroup?: true;
  /** What the command does instead while the caret is in text. */
  inText?: (typeof TEXT_ACTIONS)[number];
}

const table = {
  newFlow: { menu: 'File', label: 'New Flow', shortcuts: ['CmdOrCtrl+N'] },
  open: { menu: 'File', label: 'Open…', shortcuts: ['CmdOrCtrl+O'] },
  browseFile: { menu: 'File', label: 'Browse a File…', shortcuts: ['CmdOrCtrl+Shift+O'] },
  save: { menu: 'File', label: 'Save', shortcuts: ['CmdOrCtrl+S'], startsGroup: true },
  saveAs: { menu: 'File', label: 'Save As…', shortcuts: ['CmdOrCtrl+Shift+S'] },
  closeFlow: { menu: 'File', label: 'Close Flow', shortcuts: ['CmdOrCtrl+W'], startsGroup: true },

  undo: { menu: 'Edit', label: 'Undo', shortcuts: ['CmdOrCtrl+Z'], inText: 'undo' },
  redo: { menu: 'Edit', label: 'Redo', shortcuts: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'], inText: 'redo' },
  cut: { menu: 'Edit', label: 'Cut', shortcuts: ['CmdOrCtrl+X'], inText: 'cut', startsGroup: true },
  copy: { menu: 'Edit', label: 'Copy', shortcuts: ['CmdOrCtrl+C'], inText: 'copy' },
  paste: { menu: 'Edit', label: 'Paste', shortcuts: ['CmdOrCtrl+V'], inText: 'paste' },
  delete: { menu: 'Edit', label: 'Delete', shortcuts: ['Delete', 'Backspace'], inText: 'delete' },
  selectAll: { menu: 'Edit', label: 'Select All', shortcuts: ['CmdOrCtrl+A'], inText: 'selectAll' },
  add: { menu: 'Edit', label: 'Add from Toolbox…', shortcuts: ['CmdOrCtrl+K'], startsGroup: true },
  connect: { menu: 'Edit', label: 'Connect To…', shortcuts: ['CmdOrCtrl+L'] },
  selectPath: { menu: 'Edit', label: 'Select Path…', shortcuts: ['CmdOrCtrl+E'] },
  addTables: { menu: 'Edit', label: 'Add a Table for Every Unconnected Output', shortcuts: ['CmdOrCtrl+T'] },
  rename: { menu: 'Edit', label: 'Rename', shortcuts: ['F2'] },

  showControlFlow: { menu: 'View', label: 'Control Flow', shortcuts: ['CmdOrCtrl+1'] },
  showDataFlow: { menu: 'View', label: 'Data Flow', shortcuts: ['CmdOrCtrl+2'] },
  goTo: { menu: 'View', label: 'Go to Component or Task…', shortcuts: ['CmdOrCtrl+P'] },
  autoLayout: { menu: 'View', label: 'Auto Layout', shortcuts: ['CmdOrCtrl+Shift+L'] },
  fitCanvas: { menu: 'View', label: 'Zoom to Fit', shortcuts: ['CmdOrCtrl+Shift+F'] },
  toggleSidebar: { menu: 'View', label: 'Toggle Sidebar', shortcuts: ['CmdOrCtrl+B'], startsGroup: true },
  togglePanel: { menu: 'View', label: 'Toggle Bottom Panel', shortcuts: ['CmdOrCtrl+J'] },
  zoomIn: { menu: 'View', label: 'Zoom In', shortcuts: ['CmdOrCtrl+='], startsGroup: true },
  zoomOut: { menu: 'View', label: 'Zoom Out', shortcuts: ['CmdOrCtrl+-'] },
  resetZoom: { menu: 'View', label: 'Actual Size', shortcuts: ['CmdOrCtrl+0'] },
  systemTheme: { menu: 'View', label: 'System Theme', startsGroup: true },
  lightTheme: { menu: 'View', label: 'Light Theme' },
  darkTheme: { menu: 'View', label: 'Dark Theme' },

  run: { menu: 'Run', label: 'Run', shortcuts: ['F5'] },
  stop: { menu: 'Run', label: 'Stop', shortcuts: ['Shift+F5'] },

  showShortcuts: { menu: 'Help', label: 'Keyboard Shortcuts', shortcuts: ['CmdOrCtrl+/'] },
  about: { menu: 'Help', label: 'About Sluice' },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof table;

/** Feeds the native menus, the keyboard and tooltips. The window supplies what each one does. */
export const COMMANDS: Readonly<Record<CommandId, Command>> = table;
export const COMMAND_IDS = Object.keys(table) as CommandId[];
