import { writeFileSync } from 'node:fs';
import { SCHEMA_FILE, schemaText } from './invention-schema.ts';
import { OPTIONS_PAGE, optionsPage } from './option-tables.ts';
import { WORDS_PAGE, wordsPage } from './word-tables.ts';

writeFileSync(OPTIONS_PAGE, await optionsPage());
writeFileSync(WORDS_PAGE, await wordsPage());
writeFileSync(SCHEMA_FILE, await schemaText());
