/** Windows locale identifiers, in hexadecimal. One that is not listed goes by its language's first. */
const LOCALES =
  '401 ar-SA,402 bg-BG,403 ca-ES,404 zh-TW,405 cs-CZ,406 da-DK,407 de-DE,408 el-GR,409 en-US,40a es-ES,' +
  '40b fi-FI,40c fr-FR,40d he-IL,40e hu-HU,40f is-IS,410 it-IT,411 ja-JP,412 ko-KR,413 nl-NL,414 nb-NO,' +
  '415 pl-PL,416 pt-BR,418 ro-RO,419 ru-RU,41a hr-HR,41b sk-SK,41c sq-AL,41d sv-SE,41e th-TH,41f tr-TR,' +
  '420 ur-PK,421 id-ID,422 uk-UA,423 be-BY,424 sl-SI,425 et-EE,426 lv-LV,427 lt-LT,429 fa-IR,42a vi-VN,' +
  '42f mk-MK,436 af-ZA,439 hi-IN,43e ms-MY,804 zh-CN,807 de-CH,809 en-GB,80a es-MX,80c fr-BE,810 it-CH,' +
  '813 nl-BE,816 pt-PT,c01 ar-EG,c07 de-AT,c09 en-AU,c0a es-ES,c0c fr-CA,1009 en-CA,100a es-GT,100c fr-CH,' +
  '1409 en-NZ,140a es-CR,1809 en-IE,180a es-PA,1c09 en-ZA,1c0a es-DO,200a es-VE,240a es-CO,241a sr-RS,' +
  '280a es-PE,2c0a es-AR,300a es-EC,3409 en-PH,340a es-CL,380a es-UY,3c09 en-HK,3c0a es-PY,4009 en-IN,' +
  '400a es-BO,4409 en-MY,440a es-SV,4809 en-SG,480a es-HN,4c0a es-NI,540a es-US,7f en-US';

/** The language tag of a `LocaleID`, and whether it is the very one. */
export function localeOf(id: string): { tag?: string; isExact: boolean } {
  const tags = new Map(LOCALES.split(',').map((entry) => [parseInt(entry, 16), entry.split(' ')[1]]));
  const exact = tags.get(Number(id) & 0xffff);
  return { tag: exact ?? tags.get((Number(id) & 0x3ff) | 0x400), isExact: exact !== undefined };
}

export function decimalSeparatorOf(locale: string): '.' | ',' {
  return new Intl.NumberFormat(locale).format(0.5).includes(',') ? ',' : '.';
}
