/** Runs `task` once more after calls made while it ran. A burst costs two runs, and replies cannot overtake each other. */
export function oneAtATime(task: () => Promise<void>): () => Promise<void> {
    let isRunning = false;
    let isDue = false;
    return async () => {
        isDue = true;
        if (isRunning) return;
        isRunning = true;
        try {
            while (isDue) {
                isDue = false;
                await task();
            }
        } finally {
            isRunning = false;
        }
    };
}
