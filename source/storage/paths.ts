import {join} from 'node:path';
import envPaths from 'env-paths';

const paths = envPaths('blindshot', {suffix: ''});

/** Where the identity is kept. */
export const PROFILE_PATH: string = join(paths.config, 'profile.json');

/** Where games are kept. On Linux env-paths calls the XDG state folder `log`; elsewhere that really is for logs. */
export const GAMES_PATH: string = process.platform === 'linux' ? paths.log : paths.data;
