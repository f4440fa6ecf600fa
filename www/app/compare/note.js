// Where a comparison waits out a reload. Session storage is the tab's own, and goes with it.

export const NOTE = "sandbox.comparison";

export function keptComparison() {
  try {
    return sessionStorage.getItem(NOTE);
  } catch {
    return null;
  }
}
