import { hostname, userInfo } from 'node:os';
import { resolve } from 'node:path';
import { formatter } from '../../src-shared/data/format.ts';
import { TEXT } from '../../src-shared/data/types.ts';
import type { StoredValue } from '../../src-shared/data/values.ts';
import {
  type ConnectionOf,
  CONNECTION_TITLES,
  type ConnectionType,
} from '../../src-shared/flow/connections.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { Variables } from '../../src-shared/flow/variables.ts';
import { didYouMean, entryOf } from '../../src-shared/names.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { quoted } from '../../src-shared/wording.ts';
import { toStored } from '../formats/sqlite/cell-writer.ts';
import { realPathOf } from './transaction/scratch-folders.ts';
import { Transaction } from './transaction/transaction.ts';

/** A flow, and what it takes to check, preview or run it. Plain data. */
export interface FlowRequest {
  readonly flow: Flow;
  /** What its paths are relative to. */
  readonly folder: string;
  /** Values for parameters and variables, as text. */
  readonly set?: Readonly<Record<string, string>>;
  /** These change the speed, never the result. */
  readonly tuning?: {
    readonly threads?: number;
    readonly blockBytes?: number;
    readonly memoryBytes?: number;
  };
}

export interface RunControls {
  readonly signal?: AbortSignal;
  /** Hears of each scratch folder, to remove it should the run's thread die. */
  readonly leaves?: (path: string) => void;
  /** Hears when publishing starts, after which a cancel comes too late. */
  readonly commits?: () => void;
}

interface Computed {
  readonly expressions?: Readonly<Partial<Record<string, string>>>;
}

/** What the tasks of one run share. Checks and previews use one too, and never write through it. */
export class RunScope {
  readonly request: FlowRequest;
  readonly signal: AbortSignal;
  readonly variables: Variables;
  readonly transaction: Transaction;

  /** Throws a `UserError` for a variable that is not valid. */
  constructor(request: FlowRequest, controls: RunControls = {}) {
    const now = new Date();
    this.request = request;
    this.signal = controls.signal ?? new AbortController().signal;
    this.transaction = new Transaction(controls.leaves);
    const system = {
      'System::StartTime': now.getTime() - now.getTimezoneOffset() * 60_000,
      'System::PackageName': request.flow.name ?? '',
      'System::TaskName': '',
      'System::MachineName': hostname(),
      'System::UserName': userName(),
      'System::ExecutionInstanceGUID': `{${crypto.randomUUID().toUpperCase()}}`,
    };
    this.variables = new Variables(request.flow, system, request.set);
  }

  enter(task: string): void {
    this.variables.assign('System::TaskName', task, TEXT);
  }

  /** `settings`, with each one that has an expression set to its present value. */
  resolve<Settings extends object>(settings: Settings & Computed): Settings {
    const values = Object.entries(settings.expressions ?? {}).map(([key, text = '']) => {
      const { value, type } = this.variables.evaluate(text, key);
      if (value === null)
        throw new UserError(`The expression for ${key} is NULL. Give its variables a value.`);
      return [key, formatter(type)(value)] as const;
    });
    return { ...settings, ...Object.fromEntries(values) };
  }

  /** The connection called `name`, its `path` computed and made real. */
  connection<Type extends ConnectionType>(name: string, types: readonly Type[]): ConnectionOf<Type> {
    const { connections } = this.request.flow;
    const declared = entryOf(connections, name);
    if (!declared) {
      const hint = didYouMean(Object.keys(connections), name) || ' Choose one.';
      throw new UserError(name ? `There is no connection ${quoted(name)}.${hint}` : 'Choose a connection.');
    }
    if (!types.some((type) => type === declared.type)) {
      const wanted = types.map((type) => CONNECTION_TITLES[type]).join(' or ');
      throw new UserError(
        `The connection ${quoted(name)} is of another kind. Choose a ${wanted} connection.`,
      );
    }
    const connection = this.resolve(declared) as ConnectionOf<Type>;
    if (connection.path === '')
      throw new UserError(`The connection ${quoted(name)} has no file. Choose one.`);
    return { ...connection, path: realPathOf(resolve(this.request.folder, connection.path)) };
  }

  sqlParameters(expressions: readonly string[] = []): StoredValue[] {
    return expressions.map((text, index) => {
      const { value, type } = this.variables.evaluate(text, `parameter ${index + 1}`);
      return toStored(value, type);
    });
  }
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return ''; // A container may run as a user that has no name.
  }
}
