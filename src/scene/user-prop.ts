import { prop as valueProp } from '../properties/prop.ts';
import { ref } from './reference.ts';

/** The makers of rows for `Base.with`. */
export const prop = { ...valueProp, ref };
