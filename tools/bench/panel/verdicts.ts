/** Prints each figure beside its target, and remembers whether all were met. */
export class Verdicts {
    allMet = true;

    check(name: string, figure: string, target: string, isMet: boolean): void {
        this.allMet &&= isMet;
        console.log(`  ${isMet ? 'ok  ' : 'MISS'}  ${name.padEnd(34)} ${figure.padEnd(52)} ${target}`);
    }

    note(name: string, figure: string): void {
        console.log(`        ${name.padEnd(34)} ${figure}`);
    }
}
