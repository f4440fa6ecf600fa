/**
 * Fills the named slots of a template in one pass, so that a value is never read as a template.
 * Slots with no value stay for a later filling.
 * @param {string} template
 * @param {Record<string, string>} values
 */
export function fill(template, values) {
  return template.replace(/@@(\w+)@@/g, (slot, name) => values[name] ?? slot);
}
