// What the tests of rulebooks and of the Playground share.
import { readFileSync } from "node:fs";
import { expect } from "./helpers.js";

export const shipped = (name) => readFileSync(`crates/core/rulebooks/${name}.rules`, "utf8");

/** Opens the Rules panel, and gives its parts. */
export async function showRules(app) {
  await app.button("Rules").click();
  await app.idle();
  return rulesPanel(app);
}

export async function rulesPanel(app) {
  const panel = app.page.getByRole("region", { name: "Rules" });
  const editor = panel.getByRole("textbox", { name: "Rulebook" });
  await expect(editor).toBeVisible();
  const write = async (text) => {
    await editor.press("ControlOrMeta+a");
    await app.page.keyboard.insertText(text);
  };
  return { panel, editor, write, report: panel.locator(".report") };
}
