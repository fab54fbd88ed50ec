export function parse(html: string): DocumentFragment;
export function morph(shown: Node, wanted: Node): void;
export function $(id: string): HTMLElement;
export function say(element: HTMLElement, text: string | false | undefined): void;
