// Creator writes these declarations to temp/ when it opens a project; @cocos/creator-types does not have them.
declare module 'cc/env' {
    export const BUILD: boolean;
    export const DEBUG: boolean;
    export const DEV: boolean;
    export const EDITOR: boolean;
    export const EDITOR_NOT_IN_PREVIEW: boolean;
    export const HTML5: boolean;
    export const JSB: boolean;
    export const NATIVE: boolean;
    export const PREVIEW: boolean;
    export const TEST: boolean;
}
