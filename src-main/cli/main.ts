import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf, UserError } from '../../src-shared/user-error.ts';
import { EXIT } from './exit-codes.ts';
import type { FlowOptions } from './flow-commands.ts';
import type { ImportCommandOptions } from './import-command.ts';
import { pairs, type SplitOptions, withSplitOptions } from './split-options.ts';

async function exitWith(code: Promise<number>): Promise<void> {
  process.exitCode = await code;
}

// Each command loads only what it needs.
const flowCommands = (): Promise<typeof import('./flow-commands.ts')> => import('./flow-commands.ts');

// A reader such as `head` may leave early. The exit code must still say whether the run was written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.stdin.destroy();
  });
}

const program = new Command('sluice')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

function flowCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<flow>', 'a .sluice.json file')
    .option('--set <Name=value>', 'a value for a parameter or variable; repeat it', pairs('Name=value'))
    .option('--json', 'print the result as JSON');
}

withSplitOptions(
  program
    .command('split')
    .description('Split the rows of one file by conditions.')
    .argument('<input>', 'a CSV, SQLite or Excel file'),
).action(async (input: string, options: SplitOptions) =>
  exitWith((await flowCommands()).splitCommand(input, options)),
);

flowCommand('run', 'Run a flow, all or nothing.').action(async (flow: string, options: FlowOptions) =>
  exitWith((await flowCommands()).runCommand(flow, options)),
);

flowCommand('check', 'Validate a flow against its sources, and write nothing.').action(
  async (flow: string, options: FlowOptions) => exitWith((await flowCommands()).checkCommand(flow, options)),
);

program
  .command('eval')
  .description('Evaluate an expression.')
  .argument('[expression]')
  .option('--batch', 'answer each {"expr"} line of standard input with a line of JSON')
  .option('--locale <tag>', 'orders text and reads dates, such as en-US')
  // An expression may start with a minus.
  .allowUnknownOption()
  .action(async (expression: string | undefined, options: { batch?: boolean; locale?: string }) =>
    exitWith((await import('./eval-command.ts')).evalCommand(expression, options)),
  );

program
  .command('open')
  .description('Open the window, on a flow, a data file or an SSIS package if one is given.')
  .argument('[file]')
  .action(async (file: string | undefined) => (await import('./open-command.ts')).openCommand(file));

program
  .command('import')
  .description('Convert an SSIS package to a flow, and report what differs.')
  .argument('<package>', 'a .dtsx file')
  .requiredOption('--out <flow>', 'the .sluice.json file to write')
  .option('--files <folder>', "where the package's files are; the default is its own folder")
  .option('--json', 'print the report as JSON')
  .action(async (path: string, options: ImportCommandOptions) =>
    exitWith((await import('./import-command.ts')).importCommand(path, options)),
  );

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.badUsage;
    return;
  }
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = error instanceof UserError ? EXIT.badUsage : EXIT.failedRun;
});
