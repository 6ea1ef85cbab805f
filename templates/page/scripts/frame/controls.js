// The controls that all views share.

export { button, field, icon, segmented } from "./buttons.js";
export { confirmed, dialog } from "./dialogs.js";
export { dropZone, pickFiles } from "./files.js";
export { formDialog, makeRefusal, textInput } from "./forms.js";
export { menuButton, showMenu } from "./menus.js";
export { complain, toast } from "./toasts.js";
