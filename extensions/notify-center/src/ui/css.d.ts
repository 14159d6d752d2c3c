/** Style sheets are bundled as text, because they go inside a shadow root. */
declare module '*.css' {
    const text: string;
    export default text;
}
