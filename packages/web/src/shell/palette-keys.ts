export const PALETTE_KEYS = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K';
