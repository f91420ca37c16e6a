import { readFileSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { LIMITS } from '../../../src-shared/limits.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { fileErrorReason } from '../file-errors.ts';
import { setting } from './settings.ts';
import { parseXml, select, type XmlElement } from './xml.ts';

/** A package, with the files of its project that lie beside it. */
export interface PackageFile {
  readonly root: XmlElement;
  readonly projectParameters: readonly XmlElement[];
  readonly projectConnections: readonly XmlElement[];
  /** A sentence for each project file that could not be read. */
  readonly faults: readonly string[];
}

/** The text of a package, or of a file that belongs to one. */
export function readText(path: string): string {
  if (statSync(path).size > LIMITS.flowBytes) throw new UserError('A package is limited to 64 MB.');
  const bytes = readFileSync(path);
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
}

function readXml(path: string): XmlElement {
  const root = parseXml(readText(path));
  if ([root, ...root.children].some(({ tag }) => tag === 'EncryptedData')) {
    throw new UserError(
      'It is encrypted. In Visual Studio, set its ProtectionLevel to DontSaveSensitive and save it again.',
    );
  }
  return root;
}

function readRoot(path: string): XmlElement {
  try {
    const root = readXml(path);
    if (root.tag === 'Executable' && setting(root, 'PackageFormatVersion') !== '') return root;
    throw new UserError('It is XML, but not an SSIS package. Choose a .dtsx file.');
  } catch (error) {
    throw new UserError(`Cannot open the package ${path}. ${fileErrorReason(error)}`);
  }
}

export async function readPackageFile(path: string): Promise<PackageFile> {
  const root = readRoot(path);
  const names = (await readdir(dirname(path))).filter((name) => /^project\.params$|\.conmgr$/i.test(name));
  const project: XmlElement[] = [];
  const faults: string[] = [];
  for (const name of names.sort()) {
    try {
      project.push(readXml(join(dirname(path), name)));
    } catch (error) {
      faults.push(`${name} was not read. ${fileErrorReason(error)}`);
    }
  }
  return {
    root,
    projectParameters: project.flatMap((each) => select(each, 'Parameter')),
    projectConnections: project.filter(({ tag }) => tag === 'ConnectionManager'),
    faults,
  };
}
