/** A message name as somebody typed it into the inspector, where spaces around it cannot be seen. */
export function typedName(text: unknown): string {
    return `${text ?? ''}`.trim();
}
