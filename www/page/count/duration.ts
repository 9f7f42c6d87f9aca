export { measuredDuration, roughDuration } from '../duration.js';
