/** What lies outside a function: the fields and methods of its object, the script's variables, and other scripts' code. */
import type { Evaluator } from '../evaluate/evaluator';
import { optionsOf, type Value } from '../evaluate/values';
import type { ClassExpr, Expr, Field, FunctionExpr, Owner, Variable } from '../facts';
import { SINGLETON, unlabelled } from '../words';
import { slotOf, type InTable, type Table, type Trail } from './trails';

export function asFunction(expr: Expr | undefined): FunctionExpr | undefined {
    const value = expr && unlabelled(expr);
    return value?.kind === 'function' && value.role !== 'signature' ? value : undefined;
}

/** All the functions that are read for one script share this, so that they mean the same by a table. */
export class Surroundings {
    private readonly tables = new Map<Owner | Variable, Map<string, Table>>();
    private tableCount = 0;
    /** The classes whose objects have been seen to go into each slot. */
    private readonly types = new Map<string, Set<ClassExpr>>();
    private readonly meanings = new Map<Expr, Value>();

    constructor(private readonly evaluator: Evaluator) {}

    ofVariable(variable: Variable): Trail[] {
        const value = variable.value && unlabelled(variable.value);
        if (value?.kind === 'import' || value?.kind === 'literal' || !value) return [];
        if (value.kind === 'function') return [{ kind: 'helper', fn: value, self: [] }];
        if (value.kind === 'this') return [{ kind: 'self', owner: value.owner }];
        const hasMethods = value.kind === 'record' && [...value.members.values()].some(asFunction);
        if (value.kind === 'class' || hasMethods) return [{ kind: 'self', owner: value as Owner }];
        return [this.tableAt(variable, '', { variable, isStatic: true })];
    }

    ofOwner(owner: Owner, key: string): Trail[] {
        const self: Trail = { kind: 'self', owner };
        if (SINGLETON.test(key)) return [self];
        const classes = owner.kind === 'class' ? this.lineageOf(owner) : [];
        const fn = owner.kind === 'class' ? this.methodOf(owner, key) : asFunction(owner.members.get(key));
        if (fn) return [{ kind: 'helper', fn, self: [self] }];
        const declarer = classes.filter(({ fields, statics }) => fields.has(key) || statics.has(key)).pop();
        const home = declarer ?? classes[classes.length - 1] ?? owner;
        const isStatic = owner.kind === 'record' || Boolean(declarer?.statics.has(key));
        return [this.tableAt(home, key, { owner: home, key, isStatic })];
    }

    lineageOf(type: ClassExpr): ClassExpr[] {
        return this.evaluator.hierarchy.ancestry(type).classes;
    }

    methodOf(type: ClassExpr, key: string): FunctionExpr | undefined {
        const fieldOf = ({ fields, statics }: ClassExpr): Field | undefined => fields.get(key) ?? statics.get(key);
        return asFunction(this.lineageOf(type).map(fieldOf).find(Boolean)?.value);
    }

    /** Returns whether that is news. */
    noteType(place: InTable, type: ClassExpr): boolean {
        const types = this.types.get(slotOf(place)) ?? new Set<ClassExpr>();
        if (types.has(type)) return false;
        this.types.set(slotOf(place), types.add(type));
        return true;
    }

    typesAt(place: InTable): ClassExpr[] | undefined {
        const types = this.types.get(slotOf(place));
        return types && [...types];
    }

    /** What a callee is by imports and declared types. Like the next one, it may have to read other scripts. */
    functionsMeantBy(callee: Expr): FunctionExpr[] {
        const values = optionsOf(this.meaningOf(callee));
        return values.flatMap((value) => (value.kind === 'closure' && asFunction(value.fn)) || []);
    }

    classMeantBy(callee: Expr): ClassExpr | undefined {
        const value = this.meaningOf(callee);
        return value.kind === 'class' ? value : undefined;
    }

    /** Every round asks again, and so does every function that shares a helper. */
    private meaningOf(callee: Expr): Value {
        if (!this.meanings.has(callee)) this.meanings.set(callee, this.evaluator.glance(callee, undefined));
        return this.meanings.get(callee)!;
    }

    private tableAt(holder: Owner | Variable, key: string, description: Omit<Table, 'id'>): InTable {
        const tables = this.tables.get(holder) ?? new Map<string, Table>();
        const table = tables.get(key) ?? { id: this.tableCount++, ...description };
        this.tables.set(holder, tables.set(key, table));
        return { kind: 'in-table', table, slot: `${table.id}`, steps: [], depth: 0, keys: [] };
    }
}
