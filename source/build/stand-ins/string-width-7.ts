export {inVersion7 as default} from './string-width.js';
