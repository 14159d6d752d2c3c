/** What a module exports under a name. */
import { UNKNOWN } from '../facts';
import { ENGINE, RUNTIME, RUNTIME_CLASSES } from '../runtime-api';
import { emitterPackageOf, moduleWord } from '../words';
import { engineValue } from './engine';
import type { Evaluation } from './evaluation';
import { propertyOf } from './properties';
import { FOREIGN, type Value } from './values';

function runtimeExport(name: string): Value {
    const type = RUNTIME_CLASSES.find((each) => each.name === name);
    return type ? { kind: 'runtime-class', type } : { kind: 'runtime', name };
}

export function libraryValue(specifier: string): Value {
    const name = emitterPackageOf(specifier);
    return name ? { kind: 'emitter-package', name } : FOREIGN;
}

export function exported(evaluator: Evaluation, path: string, name: string): Value {
    if (path === RUNTIME) return runtimeExport(name);
    if (path === ENGINE) return engineValue(name);
    const { store } = evaluator;
    // Typings are smaller than their script, and are never minified.
    const typings = path.replace(/(\.min)?\.m?js$/, '.d.ts');
    if (typings !== path && store.survey(typings)?.isGenerated) return exported(evaluator, typings, name);
    const library = store.survey(path)?.isLibrary ? libraryValue(moduleWord(path)) : undefined;
    const facts = library?.kind === 'emitter-package' ? undefined : store.follow(path);
    if (!facts) return library ?? UNKNOWN;
    const own = facts.exports.get(name);
    if (own) return evaluator.value(own);
    const supplier = facts.stars.length > 0 ? evaluator.modules.starSupplier(facts, name) : undefined;
    if (supplier !== undefined) return exported(evaluator, supplier, name);
    if (!path.endsWith('.js')) {
        const isWhole = facts.stars.length === 0 && facts.exports.size > 0 && name !== 'default' && !path.endsWith('.d.ts');
        if (!isWhole) return UNKNOWN;
        return { kind: 'missing', holder: path, key: name, others: [...facts.exports.keys()], isExport: true };
    }
    // In CommonJS, the module and its default export are one object.
    const whole = facts.exports.get('default');
    if (whole) return propertyOf(evaluator, evaluator.value(whole), name);
    return name === 'default' && facts.exports.size > 0 ? { kind: 'module', path } : libraryValue(moduleWord(path));
}
