import { app, type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import { dirname, extname, join } from 'node:path';
import type { Settings } from '../store/settings.ts';

/** The system's file dialogs. Each kind of errand remembers its own folder. */
export class Dialogs {
  readonly #window: BrowserWindow;
  readonly #settings: Settings;

  constructor(window: BrowserWindow, settings: Settings) {
    this.#window = window;
    this.#settings = settings;
  }

  /** Empty when the user cancels. */
  async open(errand: string, options: OpenDialogOptions): Promise<string[]> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.#window, {
      defaultPath: this.#folder(errand),
      ...options,
    });
    if (canceled || !filePaths[0]) return [];
    this.#remember(errand, options.properties?.includes('openDirectory') ? filePaths[0] : dirname(filePaths[0]));
    return filePaths;
  }

  /** Undefined when the user cancels. */
  async save(errand: string, fileName: string, filter: FileFilter): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      defaultPath: join(this.#folder(errand), fileName),
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled || !filePath) return undefined;
    this.#remember(errand, dirname(filePath));
    return extname(filePath) ? filePath : filePath + extname(fileName);
  }

  #folder(errand: string): string {
    return this.#settings.get('folders')?.[errand] ?? app.getPath('documents');
  }

  #remember(errand: string, folder: string): void {
    this.#settings.set('folders', { ...this.#settings.get('folders'), [errand]: folder });
  }
}
