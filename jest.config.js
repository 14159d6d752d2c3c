function project(displayName, { dialect, place, testMatch, ignore = [] }) {
    return {
        displayName,
        roots: ['<rootDir>/test'],
        testMatch,
        testPathIgnorePatterns: ['/node_modules/', ...ignore],
        globals: { PLACE: place },
        // The real engine's timers outlive a test file, and read its globals.
        testEnvironmentOptions: { globalsCleanup: 'off' },
        transform: { '\\.(tsx?|css)$': ['<rootDir>/test/support/engine-transform.js', { dialect }] },
        moduleNameMapper: {
            '^cc$': '<rootDir>/test/support/engine-module.ts',
            '^cc/env$': '<rootDir>/test/support/engine-flags.ts',
            '^db://notify-center/(.*)$': '<rootDir>/extensions/notify-center/assets/$1',
            '^db://assets/(.*)$': '<rootDir>/assets/$1',
        },
    };
}

// Game code always goes through Creator's own compiler.
// The runtime's tests run twice: as in a preview, and as in a release build.
module.exports = {
    globalSetup: '<rootDir>/test/support/engine-announce.js',
    testTimeout: 30000,
    projects: [
        project('preview', { dialect: 'preview', place: 'browser', testMatch: ['**/*.test.ts?(x)'] }),
        project('release', {
            dialect: 'loose-es5',
            place: 'release',
            testMatch: ['**/test/{core,components}/*.test.ts'],
            ignore: ['\\.dev\\.test\\.ts$'],
        }),
    ],
};
