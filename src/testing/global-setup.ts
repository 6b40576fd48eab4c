import { compilePlanValidator } from '../../scripts/lib/build.js';

export default compilePlanValidator;
