/** Saves what is at a URL of ours, under `name` or else the name that the server gives. */
export function download(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

export function downloadJson(value: unknown, name: string): void {
  const url = URL.createObjectURL(new Blob([`${JSON.stringify(value, null, 2)}\n`]));
  download(url, name);
  URL.revokeObjectURL(url);
}
