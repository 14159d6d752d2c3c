import { defineStrings } from '../../ui/i18n';
import { en } from './en';
import { zh } from './zh';

export const strings = defineStrings(en, zh);
