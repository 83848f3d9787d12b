import { writeFileSync } from 'node:fs';

const bind = (context: string, button: string, event: string, ...actions: string[]) =>
  `<context name="${context}"><mousebind button="${button}" action="${event}">${actions
    .map((name) => `<action name="${name}"/>`)
    .join('')}</mousebind></context>`;

// Openbox's own settings have a menu that opens a terminal, which the browser's sandbox must not offer.
const windows = (isBrowser: boolean) => `<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><name>Clearlooks</name><titleLayout>LIMC</titleLayout></theme>
<desktops><number>1</number></desktops>
<keyboard><keybind key="A-Tab"><action name="NextWindow"/></keybind></keyboard>
<mouse>
${bind('Client Titlebar', 'Left', 'Press', 'Focus', 'Raise')}
${bind('Titlebar', 'Left', 'Drag', 'Move')}
${bind('Top Bottom Left Right BLCorner BRCorner', 'Left', 'Drag', 'Resize')}
${bind('Iconify', 'Left', 'Click', 'Iconify')}
${bind('Maximize', 'Left', 'Click', 'ToggleMaximize')}
${bind('Close', 'Left', 'Click', 'Close')}
</mouse>
${isBrowser ? '<applications><application type="normal"><decor>no</decor><maximized>yes</maximized></application></applications>' : ''}
</openbox_config>`;

const button = (label: string, command: string) => `button = new
button_text = ${label}
button_lclick_command = ${command}
button_font = sans 10
button_font_color = #ffffff 100
button_padding = 12 0`;

const PANEL = `panel_items = PPT
panel_size = 100% 32
panel_position = bottom center horizontal
rounded = 0
background_color = #0e2a30 100
panel_background_id = 1
task_font = sans 10
task_font_color = #b8d4d8 100
task_maximum_size = 200 32
task_padding = 8 6 6
${button('Terminal', 'xterm -fa Monospace -fs 11')}
${button('Editor', 'mousepad')}
`;

/** Writes the settings of the window manager and the panel, and gives their paths. */
export function writeWindowSettings(folder: string, sandbox: 'workbench' | 'browser') {
  const paths = { windows: `${folder}/openbox.xml`, panel: `${folder}/tint2rc` };
  writeFileSync(paths.windows, windows(sandbox === 'browser'));
  writeFileSync(paths.panel, PANEL);
  return paths;
}
