// The steps of docs/five-bugs.md. The browser tests check what each leads to, and the screenshots show it.
import type { Page } from 'playwright-core';

export interface Desk {
    /** A preview of the five-bugs scene. */
    game: Page;
    panel: Page;
}

const press = (game: Page, name: string): Promise<void> => game.getByRole('button', { name }).click();

async function filter(panel: Page, query: string): Promise<void> {
    const box = panel.getByRole('combobox', { name: 'Filter' });
    await box.fill(query);
    await box.press('Enter');
}

async function inspectUnheardSend(panel: Page): Promise<void> {
    await filter(panel, 'is:unheard');
    await panel.locator('.log .is-unheard').click();
    await panel.getByRole('region', { name: 'Near misses' }).waitFor();
}

/** Presses a button that loads a scene, and waits until the old scene is gone. */
export async function leaveBy(game: Page, name: string): Promise<void> {
    const button = await game.getByRole('button', { name }).elementHandle();
    await button!.click();
    await button!.waitForElementState('hidden');
}

export const walkthrough = {
    async typo({ game, panel }: Desk): Promise<void> {
        await press(game, 'Add a coin');
        await inspectUnheardSend(panel);
    },

    async lateSubscriber({ game, panel }: Desk): Promise<void> {
        await press(game, 'Take a quest');
        await game.getByText('Quest: ???').waitFor();
        await inspectUnheardSend(panel);
    },

    async leak({ game, panel }: Desk): Promise<void> {
        for (let visit = 0; visit < 3; visit++) await leaveBy(game, 'Reload scene');
        await press(game, 'Ping');
        await panel.locator('.log .row-send', { hasText: 'radar.ping' }).waitFor();
        await panel.getByRole('tab', { name: 'Leaks' }).click();
    },

    async cycle({ game, panel }: Desk): Promise<void> {
        await press(game, 'Buy a potion');
        await filter(panel, 'is:error');
        await panel.locator('.log .row-error').click();
    },

    async slowHandler({ game, panel }: Desk): Promise<void> {
        for (const name of ['Add a coin', 'Ping', 'Take a step', 'Take a step', 'Ping', 'Take a step']) await press(game, name);
        await panel.locator('.log .row-send', { hasText: 'player.moved' }).nth(2).waitFor();
        await panel.getByRole('tab', { name: 'Hot' }).click();
        await panel.getByRole('button', { name: 'Worst' }).click();
        await panel.locator('.hot').getByRole('option').first().click();
    },
};
