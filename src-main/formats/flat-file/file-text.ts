import { isUtf8 } from 'node:buffer';
import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { getBOMEncoding, normalizeEncoding, TextDecoder as StandardDecoder } from '@exodus/bytes/encoding.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import { messageOf, UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { setting } from '../cells/rules.ts';
import type { Storage } from './layout.ts';
import { asBuffer, lineStarts, occurrences, withLineFeeds } from './lines.ts';

/** `bytes` may be overwritten once the next chunk is asked for. */
export interface Chunk {
  readonly bytes: Uint8Array;
  /** How much of the file has been read. */
  readonly fileOffset: number;
}

/** What a file is, by the bytes that it starts with. */
const SIGNATURES: Readonly<Record<string, readonly string[]>> = {
  'a SQLite database. Open it with a SQLite connection': ['SQLite format 3\0'],
  'a zip archive or an Excel workbook. Unzip it, or open it with an Excel connection': ['PK\x03\x04'],
  'an old Excel workbook or another Office file. Save it as .xlsx or CSV': ['\xd0\xcf\x11\xe0'],
  'a Parquet file. Export it as CSV': ['PAR1\x15'],
  'a PDF document. Export its table as CSV': ['%PDF-'],
  'a compressed archive. Unpack it, or use gzip': [
    'BZh91AY',
    '\xfd7zXZ',
    '7z\xbc\xaf',
    '\x28\xb5\x2f\xfd',
    'Rar!\x1a',
  ],
  'an image. Choose a CSV file': ['\x89PNG', '\xff\xd8\xff', 'GIF89a'],
};

export function notText(what: string): UserError {
  return new UserError(`This is not a CSV or other flat file: it is ${what}.`);
}

/** The standard's name for an `encoding` setting. */
export function encodingNamed(label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding !== null && encoding !== 'replacement') return encoding;
  throw new UserError(
    `${quoted(label)} is not a known ${setting('encoding')}. Common ones are utf-8, windows-1252, utf-16le and shift_jis.`,
  );
}

function undecodable(line: number, encoding: string): UserError {
  const example = encoding === 'windows-1252' ? 'utf-8' : 'windows-1252';
  return new UserError(
    `Line ${line} holds bytes that are not ${encoding} text. ` +
      `Set ${setting('encoding')} to the one that the file was saved in, such as ${example}.`,
  );
}

async function* plainChunks(path: string, chunkBytes: number): AsyncGenerator<Chunk> {
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafeSlow(chunkBytes);
    for (let fileOffset = 0, count; (count = readSync(file, buffer)) > 0;) {
      yield { bytes: buffer.subarray(0, count), fileOffset: (fileOffset += count) };
      // Reading in this thread is cheaper than a trip through the pool, but Stop must still be heard.
      await setImmediate();
    }
  } finally {
    closeSync(file);
  }
}

async function* gunzippedChunks(path: string, chunkBytes: number): AsyncGenerator<Chunk> {
  const { createGunzip } = await import('node:zlib');
  const file = createReadStream(path);
  const gunzip = createGunzip({ chunkSize: Math.max(chunkBytes, 64) });
  file.on('error', (error) => gunzip.destroy(error)).pipe(gunzip);
  try {
    for await (const bytes of gunzip) yield { bytes: bytes as Buffer, fileOffset: gunzip.bytesWritten };
  } catch (error) {
    throw new UserError(
      `The gzip file is damaged or cut short (${messageOf(error)}). Copy or download it again.`,
    );
  } finally {
    file.destroy();
  }
}

function storedChunks(path: string, isGzip: boolean, chunkBytes: number): AsyncGenerator<Chunk> {
  return (isGzip ? gunzippedChunks : plainChunks)(path, chunkBytes);
}

async function firstBytes(path: string, isGzip: boolean): Promise<Uint8Array> {
  for await (const { bytes } of storedChunks(path, isGzip, 64)) return bytes;
  return new Uint8Array(0);
}

function unreadableFile(path: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) return error;
  const cause =
    code === 'ENOENT'
      ? 'there is no such file'
      : code === 'EACCES'
        ? 'permission is denied'
        : messageOf(error);
  return new UserError(`Cannot read ${path}: ${cause}. Check the connection's path.`);
}

/** A byte-order mark outranks the `encoding` setting, as the Encoding Standard has it. */
export async function inspectStorage(path: string, label = 'utf-8'): Promise<Storage> {
  const named = encodingNamed(label);
  try {
    const stats = statSync(path);
    if (!stats.isFile())
      throw notText(stats.isDirectory() ? 'a folder' : 'a pipe or a device. Save its rows to a file');
    const stored = await firstBytes(path, false);
    const isGzip = stored[0] === 0x1f && stored[1] === 0x8b;
    const head = isGzip ? await firstBytes(path, true) : stored;
    const start = asBuffer(head).toString('latin1');
    const known = Object.keys(SIGNATURES).find((kind) =>
      SIGNATURES[kind].some((each) => start.startsWith(each)),
    );
    if (known) throw notText(known);
    return { isGzip, encoding: getBOMEncoding(head) ?? named, fileBytes: stats.size };
  } catch (error) {
    throw unreadableFile(path, error);
  }
}

/** A strict decoder does not say where it stopped, so this reads again up to the first replacement character. */
async function firstUndecodableLine(path: string, { isGzip, encoding }: Storage): Promise<number> {
  const decoder = new StandardDecoder(encoding);
  let line = 1;
  let endedWithCr = false;
  for await (const { bytes } of storedChunks(path, isGzip, 1 << 18)) {
    const [text, ...afterFault] = decoder.decode(bytes, { stream: true }).split('\ufffd', 2);
    line += occurrences(withLineFeeds(text), '\n') - (endedWithCr && text.startsWith('\n') ? 1 : 0);
    endedWithCr = text.endsWith('\r');
    if (afterFault.length > 0) break;
  }
  return line;
}

/** The file as UTF-8, with any byte-order mark. A file that is stored so is checked later, by `decodeUtf8`. */
export async function* utf8Chunks(path: string, storage: Storage, chunkBytes: number): AsyncGenerator<Chunk> {
  const { isGzip, encoding, fileBytes } = storage;
  if (encoding === 'utf-8') {
    yield* storedChunks(path, isGzip, chunkBytes);
    return;
  }
  const decoder = new StandardDecoder(encoding, { fatal: true, ignoreBOM: true });
  const transcode = async (bytes?: Uint8Array): Promise<Uint8Array> => {
    try {
      return Buffer.from(decoder.decode(bytes, { stream: bytes !== undefined }));
    } catch {
      throw undecodable(await firstUndecodableLine(path, storage), encoding);
    }
  };
  for await (const { bytes, fileOffset } of storedChunks(path, isGzip, chunkBytes)) {
    yield { bytes: await transcode(bytes), fileOffset };
  }
  yield { bytes: await transcode(), fileOffset: fileBytes };
}

export function decodeUtf8(bytes: Uint8Array, firstLine: number): string {
  try {
    return utf8toString(bytes);
  } catch {
    const starts = lineStarts(bytes);
    const line = starts.findIndex((start, index) => !isUtf8(bytes.subarray(start, starts[index + 1])));
    throw undecodable(firstLine + line, 'utf-8');
  }
}
