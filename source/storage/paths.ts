import {join} from 'node:path';
import envPaths from 'env-paths';

const paths = envPaths('blindshot', {suffix: ''});

/** Where the identity is kept. */
export const PROFILE_PATH: string = join(paths.config, 'profile.json');
