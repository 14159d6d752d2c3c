import type { Expr, FunctionExpr, Reference, Variable } from '../facts';

interface Scope {
    outer?: Scope;
    /** A `var` belongs to the nearest function, namespace or module. */
    takesVars: boolean;
    variables?: Map<string, Variable>;
}

/** Lexical scopes, in the lowering's one pass. Names are bound at the end, so hoisting needs no look ahead. */
export class Scopes {
    private current: Scope = { takesVars: true };
    private readonly uses: { reference: Reference; scope: Scope; written: Expr | undefined }[] = [];

    constructor(private readonly path: string) {}

    inside<Result>(takesVars: boolean, lower: () => Result): Result {
        const outer = this.current;
        this.current = { outer, takesVars };
        const result = lower();
        this.current = outer;
        return result;
    }

    declare(name: string, within: FunctionExpr | undefined, isVar = false): Variable {
        let scope = this.current;
        while (isVar && !scope.takesVars) scope = scope.outer!;
        scope.variables ??= new Map();
        const variable = scope.variables.get(name) ?? { name, writes: [], within };
        scope.variables.set(name, variable);
        return variable;
    }

    own(name: string): Variable | undefined {
        return this.current.variables?.get(name);
    }

    ownNames(): string[] {
        return [...this.current.variables?.keys() ?? []];
    }

    /** Among the names that have been declared so far. */
    find(name: string, from: Scope | undefined = this.current): Variable | undefined {
        while (from && !from.variables?.has(name)) from = from.outer;
        return from?.variables!.get(name);
    }

    /** `written` is what this use assigns to the name. */
    refer(name: string, start: number, written?: Expr): Reference {
        const reference: Reference = { kind: 'reference', name, variable: undefined, path: this.path, start };
        this.uses.push({ reference, scope: this.current, written });
        return reference;
    }

    bindAll(): void {
        for (const { reference, scope, written } of this.uses) {
            const variable = this.find(reference.name, scope);
            reference.variable = variable;
            if (!variable || !written) continue;
            variable.writes.push(written);
            if (written.kind === 'call' && !variable.within) {
                Object.assign(written, { label: variable.name, lifetime: 'program' });
            }
        }
    }
}
