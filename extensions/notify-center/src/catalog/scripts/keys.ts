/** Stands among the words that scripts call for a member that gives a list. */
export const listWord = (key: string): string => `*${key}`;

/** The keys under which a script's survey lets it be found. */
export const KEYS = {
    /** It calls the word, or gives it another name. */
    uses: (word: string): string => `(${word}`,
    /** It calls a method of this name with no arguments. */
    callsBare: (word: string): string => `)${word}`,
    /** It assigns to a property of this name, on something other than `this`. */
    assigns: (key: string): string => `=${key}`,
    /** It adds to the object or array of this name, or assigns to it under a computed key. */
    fills: (word: string): string => `[${word}`,
    constructs: (word: string): string => `+${word}`,
    extends: (word: string): string => `^${word}`,
    defines: (className: string): string => `:${className}`,
    /** One of its classes has a method of this name, or a field that holds a function. */
    declares: (method: string): string => `.${method}`,
    /** It is generated, and may make a global of this name. */
    makesGlobal: (name: string): string => `!${name}`,
    /** A class in it has a member of this name that may give a list. */
    lists: (key: string): string => KEYS.uses(listWord(key)),
    /** It has a function that makes decorators of members. */
    makesDecorators: '%',
    /** It gives what may be a name to a method that has one of the usual verbs' words. */
    usesUsualVerb: '?',
    /** It imports a package that makes emitters. */
    importsEmitter: '$',
    hasBusTag: '#',
    /** It names our module or has one of our tags. */
    addressesUs: '@',
    /** It stores something, and one of its functions passes on what could be a listener that it took with a name. */
    mayKeepListeners: '&',
    /** A class gives another's function one of its methods, or one of its fields and a function, which may become a listener. */
    handsOverMethod: '>',
    /** A subclass has an onDisable or onDestroy that does not call the one above it. */
    hidesTeardown: '~',
};
