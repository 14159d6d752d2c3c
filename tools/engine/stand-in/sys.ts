/** A test may set `isNative`, and the stand-in then does what is known to differ on native platforms. */
export const sys = { isNative: false, isMobile: false, platform: 'DESKTOP_BROWSER', os: 'Unknown', osVersion: '' };
