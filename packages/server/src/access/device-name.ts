// In order: Android also says Linux, an iPhone says Mac, Edge says Chrome, and Chrome says Safari.
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Mac: /Mac/,
  Windows: /Windows/,
  Linux: /Linux/,
};
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };

/** A first name for a device, such as "Safari on iPhone". */
export function deviceName(userAgent = ''): string {
  const among = (names: Record<string, RegExp>) =>
    Object.entries(names).find(([, mark]) => mark.test(userAgent))?.[0];
  return [among(BROWSERS) ?? 'A browser', among(SYSTEMS)].filter(Boolean).join(' on ');
}
