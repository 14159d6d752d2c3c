/** The keys under which a script's survey lets it be found. */
export const KEYS = {
    /** It calls the word, or gives it another name. */
    uses: (word: string): string => `(${word}`,
    /** It assigns to a property of this name, on something other than `this`. */
    assigns: (key: string): string => `=${key}`,
    /** It adds to the object or array of this name, or assigns to it under a computed key. */
    fills: (word: string): string => `[${word}`,
    constructs: (word: string): string => `+${word}`,
    extends: (word: string): string => `^${word}`,
    defines: (className: string): string => `:${className}`,
    /** One of its classes has a method of this name, or a field that holds a function. */
    declares: (method: string): string => `.${method}`,
    /** It names our module or has one of our tags. */
    addressesUs: '@',
    /** One of its functions stores something and takes what could be a name and a listener. */
    mayKeepListeners: '&',
    /** A class gives one of its methods to another object as the first argument, as a signal takes its listener. */
    handsOverMethod: '>',
};
