/** Gives the keys back to the view's list, before whatever has them now is taken off the page. */
export function focusList(inside: Element): void {
    const app = inside.closest<HTMLElement>('.app')!;
    (app.querySelector<HTMLElement>('.nc-list') ?? app).focus();
}
