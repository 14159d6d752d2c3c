/**
 * Stands in for hidden values. A mark is the value's number in order of first appearance. It is not made from the value,
 * as a hash would be, so there is nothing to check a guess against.
 */
export class Marks {
    private readonly texts = new Map<string, number>();
    private readonly others = new Map<string, number>();

    /** `more` counts the characters that the game had cut off already. */
    text(text: string, more = 0): string {
        const number = more > 0 ? this.numberIn(this.others, `${more} more than ${text}`) : this.numberIn(this.texts, text);
        const length = text.length + more;
        return `‹#${number}: ${length} ${length === 1 ? 'char' : 'chars'}›`;
    }

    /** For a value that is no text, such as a secret number. `kind` is shown, and `value` is not. */
    other(kind: string, value: string): string {
        return `‹#${this.numberIn(this.others, `${kind} ${value}`)}: ${kind}›`;
    }

    private numberIn(numbers: Map<string, number>, value: string): number {
        if (!numbers.has(value)) numbers.set(value, this.texts.size + this.others.size + 1);
        return numbers.get(value)!;
    }
}
