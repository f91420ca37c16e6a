/** The upper halves of the DOS code pages, which `TextDecoder` lacks. */
const DOS_PAGES: Partial<Record<number, string>> = {
  437: 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\xa0',
  850: 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0',
  852: 'ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐└┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\xad˝˛ˇ˘§÷¸°¨˙űŘř■\xa0',
};

const DOUBLE_BYTE_LABELS: Partial<Record<number, string>> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
};

const SINGLE_BYTE_LABELS: Partial<Record<number, string>> = {
  866: 'ibm866',
  28592: 'iso-8859-2',
  28605: 'iso-8859-15',
};

const UTF_8 = 65001;
const US_ASCII = 20127;
const LATIN_1 = 28591;
const QUESTION_MARK = 0x3f;

type Repertoire = ReadonlyMap<string, readonly number[]>;

const repertoires = new Map<number, Repertoire>();

/** The characters past ASCII in a code page, with their bytes. */
function readRepertoire(codePage: number): Repertoire {
  if (codePage === US_ASCII) return new Map();
  const upperHalf = Array.from({ length: 128 }, (_, index) => 128 + index);
  const listed = codePage === LATIN_1 ? String.fromCharCode(...upperHalf) : DOS_PAGES[codePage];
  if (listed) return new Map(upperHalf.map((byte) => [listed[byte - 128], [byte]]));
  const doubleByte = DOUBLE_BYTE_LABELS[codePage];
  const decoder = new TextDecoder(doubleByte ?? SINGLE_BYTE_LABELS[codePage] ?? `windows-${codePage}`);
  const trails = doubleByte ? Array.from({ length: 191 }, (_, index) => 0x40 + index) : [];
  const sequences = upperHalf.flatMap((lead) => [[lead], ...trails.map((trail) => [lead, trail])]);
  const entries = sequences.map((bytes) => [decoder.decode(Uint8Array.from(bytes)), bytes] as const);
  return new Map(entries.filter(([character]) => character.length === 1 && character !== '\ufffd'));
}

function repertoireOf(codePage: number): Repertoire {
  const repertoire = repertoires.get(codePage) ?? readRepertoire(codePage);
  repertoires.set(codePage, repertoire);
  return repertoire;
}

/** Undefined for a character that the code page lacks. */
function bytesOf(character: string, codePage: number): readonly number[] | Uint8Array | undefined {
  if (character < '\x80') return [character.charCodeAt(0)];
  if (codePage === UTF_8) return new TextEncoder().encode(character);
  return repertoireOf(codePage).get(character);
}

/** What is left of `text` in at most `length` bytes of a code page, with `?` for characters that it lacks. */
export function fitCodePage(text: string, codePage: number, length: number): string {
  if (!/[\x80-\uffff]/.test(text)) return text.slice(0, length);
  let kept = '';
  let used = 0;
  for (const character of text) {
    const bytes = bytesOf(character, codePage);
    used += bytes?.length ?? 1;
    if (used > length) break;
    kept += bytes ? character : '?';
  }
  return kept;
}

/** The bytes of text in a code page or, with none, in UTF-16 as SSIS holds it. */
export function encodeText(text: string, codePage: number | undefined): Uint8Array {
  if (codePage === undefined) {
    return new Uint8Array(Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0)).buffer);
  }
  return Uint8Array.from(
    Array.from(text).flatMap((each) => [...(bytesOf(each, codePage) ?? [QUESTION_MARK])]),
  );
}

/** The reverse of `encodeText`; undefined when the bytes are not such text. */
export function decodeText(bytes: Uint8Array, codePage: number | undefined): string | undefined {
  const isUnicode = codePage === undefined || codePage === UTF_8;
  const label = isUnicode ? (codePage ? 'utf-8' : 'utf-16le') : DOUBLE_BYTE_LABELS[codePage];
  if (label !== undefined) {
    const text = new TextDecoder(label, { ignoreBOM: true }).decode(bytes);
    return text.includes('\ufffd') ? undefined : text;
  }
  const characters = new Map(
    Array.from(repertoireOf(codePage ?? 0), ([character, [byte]]) => [byte, character]),
  );
  const decoded = Array.from(bytes, (byte) =>
    byte < 128 ? String.fromCharCode(byte) : characters.get(byte),
  );
  return decoded.includes(undefined) ? undefined : decoded.join('');
}
