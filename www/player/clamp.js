/**
 * @param {bigint} value
 * @param {bigint} least
 * @param {bigint} [most]
 */
export function clamp(value, least, most) {
  if (value < least) return least;
  return most !== undefined && value > most ? most : value;
}
