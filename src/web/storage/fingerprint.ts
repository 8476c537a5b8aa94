export { fingerprint, isSameData } from '../../collection/fingerprint.ts';
