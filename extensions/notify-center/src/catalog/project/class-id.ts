/** The id under which scenes save a script's component: five hex digits of its uuid, then the other 27 in base64. */
export function classIdOf(uuid: string): string {
    const hex = uuid.replace(/-/g, '');
    return hex.slice(0, 5) + Buffer.from(`${hex.slice(5)}0`, 'hex').toString('base64').slice(0, 18);
}
