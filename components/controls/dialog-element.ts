import type { Dialog } from '../../src/controls/dialog.ts';
import { WidgetElement } from './widget-element.ts';

/** Mirrors a `Dialog`, with the methods of `<dialog>`. */
export class DialogElement<Type extends Dialog = Dialog> extends WidgetElement<Type> {
  show(): void {
    this.object.show();
  }

  showModal(): void {
    this.object.showModal();
  }

  close(returnValue?: string): void {
    this.object.close(returnValue);
  }

  requestClose(returnValue?: string): void {
    this.object.requestClose(returnValue);
  }
}
