import { FileCode, FileImage, FileSpreadsheet, FileText, type LucideIcon } from 'lucide-react';

const ICONS: [RegExp, LucideIcon][] = [
  [/\.(png|jpe?g|gif|webp|svg|avif)$/i, FileImage],
  [/\.(csv|tsv|xlsx?|ods)$/i, FileSpreadsheet],
  [/\.(html?|css|[cm]?[jt]sx?|json|py|sh|go|rs|sql|ya?ml)$/i, FileCode],
];

export function FileIcon({ name }: { name: string }) {
  const Icon = ICONS.find(([pattern]) => pattern.test(name))?.[1] ?? FileText;
  return <Icon className="text-muted" />;
}
