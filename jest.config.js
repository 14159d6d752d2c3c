module.exports = {
    roots: ['<rootDir>/test'],
    transform: {
        '\\.tsx?$': ['@swc/jest', { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic', importSource: 'preact' } } } }],
    },
};
