import type { Dialog } from '../../src/controls/dialog.ts';
import { WidgetElement } from './widget-element.ts';

/** Mirrors a `Dialog`, with the methods of `<dialog>`. */
export class DialogElement<Type extends Dialog = Dialog> extends WidgetElement<Type> {
  /** Opens it. */
  show(): void {
    this.object.show();
  }

  /** Opens it as a modal dialog. */
  showModal(): void {
    this.object.showModal();
  }

  /** Closes it. */
  close(returnValue?: string): void {
    this.object.close(returnValue);
  }

  /** Fires `cancel`, and closes unless that is prevented. */
  requestClose(returnValue?: string): void {
    this.object.requestClose(returnValue);
  }
}
