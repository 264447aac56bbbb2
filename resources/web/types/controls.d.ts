/** The keyboard and gamepads, as the editor's preview has them. */
export class Controls {
    /** By `KeyboardEvent.code`. @type {Record<string, Button>} */
    keys: Record<string, Button>;
    /** For controls of your own. @param {string} holder Such as a finger. @param {Button[]} buttons None lets go. */
    hold(holder: string, buttons: Button[]): void;
    releaseAll(): void;
    /** Call it once a step. A press that was over before the step still counts for it. @returns {Buttons} */
    read(): Buttons;
    /** Stops listening. */
    destroy(): void;
    #private;
}
export type Button = import("./structs.js").Button;
export type Buttons = import("./structs.js").Buttons;
