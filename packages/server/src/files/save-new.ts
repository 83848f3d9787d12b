import { lstatSync } from 'node:fs';
import type { ToolContext } from '../tools/tool.ts';
import { copyIn } from './attachments.ts';
import { fileFault } from './file-faults.ts';
import type { OpenFolder } from './tools.ts';
import { type Place, readAndClose } from './working-folder.ts';
import type { WriteLog } from './write-log.ts';

/** Saves a file whose name a stranger chose. It replaces nothing, can be undone, and saving it twice leaves one. */
export const createSaveNew =
  (openFolder: OpenFolder, log: WriteLog) =>
  async (context: ToolContext, directory: string, name: string, content: Uint8Array): Promise<string> => {
    const folder = openFolder(context.folder);
    async function claim(place: Place): Promise<boolean> {
      const stats = lstatSync(place.real, { throwIfNoEntry: false });
      if (!stats) await log.record(context, { folder: folder.root, path: place.path, bytes: content });
      const mayBeSame = stats?.isFile() === true && stats.size === content.length;
      return mayBeSame && readAndClose(folder.open(place), place.path, content.length).equals(content);
    }
    return copyIn(folder, directory, { name, content }, claim).catch((error) => {
      throw fileFault(error, directory);
    });
  };
