export {stringWidth7 as default} from './string-width.js';
