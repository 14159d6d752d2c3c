const MID_GREY = 128;

/** The editor's theme has no variable for links, errors or faint text, so a `.nc` element picks its own by the text's colour. */
export function followTheme(root: HTMLElement): void {
    const update = (): void => {
        const [red, green, blue] = (getComputedStyle(root).color.match(/[\d.]+/g) ?? []).map(Number);
        root.classList.toggle('nc-light', (red + green + blue) / 3 < MID_GREY);
    };
    root.addEventListener('transitionend', ({ target }) => target === root && update());
    // An element has no colour until it is in the page, which is also when it gets a size.
    new ResizeObserver(update).observe(root);
}
