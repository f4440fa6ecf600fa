// What the tests of comparing and marking share.

export const WORLD = "4 3\n0\no..\n...\n...\n.#~\n";
/** What a program that scans from the top makes of it in two steps. */
export const REPLAY = `<html><script>document.title = "ran"</script><pre>
4 3 3
o..\n...\n...\n.#~
...\n...\n...\no#~
...\n...\n...\no#~
</pre></html>`;
export const PASSING = "2 8\n0\noo~~....\n########\n";

export async function drop(app, files) {
  const dataTransfer = await app.page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await app.page.dispatchEvent("body", "drop", { dataTransfer });
  await app.idle();
}

export const panelOf = (page) => page.getByRole("region", { name: "Compare" });
