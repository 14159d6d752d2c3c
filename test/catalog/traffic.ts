/** Each use as `bus role name`, sorted. What is not known is `?`. */
export function traffic({ buses, messages, unknown, unplaced }) {
    const nameOf = (id) => buses.find((bus) => bus.id === id).name;
    const roles = { senders: 'send', listeners: 'listen', removals: 'remove' };
    return [
        ...messages.flatMap((entry) => Object.keys(roles).flatMap((list) =>
            entry[list].map(() => `${nameOf(entry.bus)} ${roles[list]} ${entry.name}`))),
        ...unknown.map(({ bus, role }) => `${nameOf(bus)} ${role} ?`),
        ...unplaced.map(({ role, name }) => `? ${role} ${name ?? '?'}`),
    ].sort();
}

export const codes = ({ findings }) => findings.map(({ code, msg }) => `${code} ${msg}`).sort();

/** Scripts by their names, without the folder and the ending. */
export const scripts = (texts) =>
    Object.fromEntries(Object.entries(texts).map(([name, text]) => [`assets/${name.includes('.') ? name : `${name}.ts`}`, text]));
