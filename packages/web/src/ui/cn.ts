import { type ClassNameValue, extendTailwindMerge } from 'tailwind-merge';

const merge = extendTailwindMerge({ extend: { theme: { text: ['read'], shadow: ['raised', 'float'] } } });

/** Joins class names. Of two that conflict, the later wins. */
export function cn(...names: ClassNameValue[]): string {
  return merge(names);
}
