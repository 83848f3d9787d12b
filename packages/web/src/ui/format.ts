export function formatCount(count: number): string {
  return count.toLocaleString('en', count < 10_000 ? {} : { notation: 'compact', maximumFractionDigits: 1 });
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function formatDollars(dollars: number): string {
  if (dollars > 0 && dollars < 0.005) return '<$0.01';
  return dollars.toLocaleString('en', { style: 'currency', currency: 'USD' });
}

export function formatBytes(bytes: number): string {
  const units = ['B', 'KB', 'MB', 'GB', 'TB'];
  const power = Math.min(Math.floor(Math.log2(bytes || 1) / 10), units.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The entries of a list typed with commas, semicolons, spaces or new lines between them. */
export function splitList(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** The start of a bot's Markdown, for a line or two in a list: without its tables, pictures and marks. */
export function excerpt(markdown: string): string {
  return markdown
    .slice(0, 1000)
    .replace(/^\|.*|^#+ |!\[[^\]]*\]\([^)]*\)|[*`]/gm, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .slice(0, 300);
}
