// How a class's files are told apart, which needs no browser.
import { expect, test } from "@playwright/test";
import { findStudents } from "../app/classroom/students.js";
import { chooseSubmissions, likeliestName } from "../app/classroom/submissions.js";

/** Each card as `label: path`, with `?` for a guess, after checking that every path is a card's or is listed. */
function cards(...paths) {
  const roll = findStudents(paths.map((path) => ({ path, file: { path, size: 1 } })));
  const { submissions, skipped } = chooseSubmissions(roll, likeliestName(roll.students));
  const marked = submissions.flatMap(({ file }) => file?.path ?? []);
  expect([...marked, ...[...skipped.values()].flat()].sort()).toEqual(paths.toSorted());
  return submissions.map(
    ({ label, file, remark, isGuess }) => `${label}: ${file?.path ?? remark}${isGuess ? "?" : ""}`,
  );
}

const labels = (...paths) => cards(...paths).map((card) => card.split(":")[0]);

test("folders are students, however deep and whatever they hold", () => {
  expect(
    cards(
      "x/hw/b/src/worlds/Mine.TXT",
      "x/hw/a/mine.txt",
      "x/hw/a/build/mine.txt",
      "x/hw/c/",
      "x/hw/d/README.txt",
      "x/__MACOSX/hw/a/._mine.txt",
    ),
  ).toEqual([
    "a (1): x/hw/a/mine.txt",
    "a (2): x/hw/a/build/mine.txt",
    "b: x/hw/b/src/worlds/Mine.TXT",
    "c: No mine.txt: found nothing",
    "d: No mine.txt: found README.txt",
  ]);
});

test("sections are not students", () => {
  const paths = ["am/a/mine.txt", "am/b/mine.txt", "pm/101_mine.txt", "pm/102_mine.txt"];
  expect(labels(...paths)).toEqual(["am/a", "am/b", "pm/101", "pm/102"]);
});

test("a course site's prefixes name the students", () => {
  expect(
    cards("hw/doe_11_901_mine.txt", "hw/doe_11_902_out.txt", "hw/roe_LATE_12_903_mine.txt"),
  ).toEqual(["doe_11: hw/doe_11_901_mine.txt", "roe_12: hw/roe_LATE_12_903_mine.txt"]);
});

test("a shared beginning does not make two students one", () => {
  expect(cards("hw/john_doe.txt", "hw/john_roe.txt", "hw/jane_poe.txt")).toHaveLength(3);
  expect(cards("hw/mp3_doe.txt", "hw/mp3_roe.txt")).toHaveLength(2);
});

test("a starter world never stands in for a missing submission", () => {
  expect(
    cards("hw/a/mine.txt", "hw/a/sky.txt", "hw/b/sky.txt", "hw/c/sky.txt", "hw/c/castle.txt"),
  ).toEqual(["a: hw/a/mine.txt", "b: No mine.txt: found sky.txt", "c: hw/c/castle.txt?"]);
});

test("where students chose their own names, the starter worlds are not what is marked", () => {
  const starters = ["a", "b", "c"].map((student) => `hw/${student}/sky.txt`);
  expect(cards(...starters, "hw/a/cave.txt", "hw/b/way_out.txt")).toEqual([
    "a/cave.txt: hw/a/cave.txt",
    "b/way_out.txt: hw/b/way_out.txt",
    "c: No world of their own: found sky.txt",
  ]);
  expect(cards("hw/101_cave.txt", "hw/101_main.cpp", "hw/102_dam.txt", "hw/103_main.cpp")).toEqual([
    "101/cave.txt: hw/101_cave.txt",
    "102/dam.txt: hw/102_dam.txt",
    "103: No world of their own: found main.cpp",
  ]);
});

test("a student's own runs and copies do not make a section", () => {
  const tidy = ["hw/b/mine.txt", "hw/c/mine.txt"];
  const own = (...paths) => labels(...tidy, ...paths.map((path) => `hw/a/${path}`));
  expect(own("sky_out.txt", "dam_out.txt", "mine_out.txt", "mine.txt")).toEqual(["a", "b", "c"]);
  expect(own("src/main.cpp", "worlds/mine.txt")).toEqual(["a", "b", "c"]);
  expect(own("new/mine.txt", "old/mine.txt")).toEqual(["a (1)", "a (2)", "b", "c"]);
  const repositories = ["a", "b"].flatMap((it) => [`${it}/mp2/main.c`, `${it}/mp3/mine.txt`]);
  expect(labels(...repositories)).toEqual(["a", "b"]);
});

test("each folder is a section or a student by what it holds itself", () => {
  const early = ["am/a/mine.txt", "am/b/mine.txt", "late/c/mine.txt"];
  for (const last of ["late/d/mine.docx", "late/d/main.cpp", "late/d/"])
    for (const notes of [[], ["am/notes.txt", "late/notes.txt"]])
      expect(labels(...early, last, ...notes)).toEqual(["am/a", "am/b", "late/c", "late/d"]);
  expect(cards("starter/hourglass.txt", "subs/a/mine.txt", "subs/b/mine.txt")).toEqual([
    "starter: starter/hourglass.txt?",
    "subs/a: subs/a/mine.txt",
    "subs/b: subs/b/mine.txt",
  ]);
});

test("every file of the submission's name has a card, however the class is laid out", () => {
  const folders = ["", "a/", "a/src/", "a/old/", "am/b/", "am/c/x/", "am/", "pm/"];
  const names = ["mine.txt", "wu_mine.txt", "101_mine.txt", "mine.docx", "notes.txt", "main.c"];
  const all = folders.flatMap((folder) => names.map((name) => `hw/${folder}${name}`));
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  };
  for (let round = 0; round < 2000; round++) {
    const paths = ["hw/z/mine.txt", ...all.filter(() => random() < 0.15)];
    const shown = cards(...paths).join("\n");
    const hidden = paths.filter(
      (path) => path.endsWith("mine.txt") && !shown.includes(`: ${path}`),
    );
    expect(hidden, paths.join(" ")).toEqual([]);
  }
});

test("no file stands in that another student has, or beside one of the wanted stem", () => {
  const others = ["a/mine.txt", "b/mine.txt", "c/mine.txt", "e/mine.txt", "e/hourglass.txt"];
  for (const own of [["hourglass.txt"], ["hourglass.txt", "mine.docx"], ["dam.txt", "mine.docx"]])
    expect(cards(...others, ...own.map((name) => `d/${name}`))[3]).toBe(
      `d: No mine.txt: found ${own.join(", ")}`,
    );
  expect(cards(...others, "hourglass.txt")).toContain("hourglass.txt: hourglass.txt?");
});

test("an owner's name may have several words, and begin with another's", () => {
  for (const name of ["mine.txt", "world.txt"]) {
    const worlds = ["amy_wu", "john_doe", "john_roe"].map((owner) => `hw/${owner}_${name}`);
    expect(cards(...worlds, "hw/bo_li_main.cpp", "hw/bo_li_sand_grid.h")).toEqual([
      `amy_wu: ${worlds[0]}`,
      `bo_li: No ${name}: found main.cpp, sand_grid.h`,
      `john_doe: ${worlds[1]}`,
      `john_roe: ${worlds[2]}`,
    ]);
  }
  for (const own of ["smith_j_mine.txt", "smith_j_main.cpp"])
    expect(labels(own, "smith_mine.txt", "wu_mine.txt", "li_mine.txt")).toEqual([
      "li",
      "smith",
      "smith_j",
      "wu",
    ]);
});

test("a site's receipts and index are no students, and source alone is one", () => {
  const blackboard = (user) => `hw/MP3_${user}_attempt_2026-10-01-12-00-00`;
  const [doe, roe] = ["jdoe", "jroe"].map(blackboard);
  expect(
    cards(`${doe}.txt`, `${doe}_mine.txt`, `${doe}_out.txt`, `${roe}.txt`, `${roe}_main.cpp`),
  ).toEqual([
    `MP3_jdoe: ${doe}_mine.txt`,
    "MP3_jroe: No mine.txt: found main.cpp, the site's receipt",
  ]);
  const [jane, bo] = ["12345-678 - Jane Doe", "12346-678 - Bo Li"].map(
    (who) => `${who} - Oct 1, 2026 1200 PM - `,
  );
  expect(cards(`${jane}mine.txt`, `${jane}out.txt`, `${bo}main.cpp`, "index.html")).toEqual([
    "Bo Li 12346-678: No mine.txt: found main.cpp",
    `Jane Doe 12345-678: ${jane}mine.txt`,
  ]);
  expect(cards("de_la_cruz_11_901_mine-1.txt", "de_wit_LATE_12_902_main.cpp")).toEqual([
    "de_la_cruz_11: de_la_cruz_11_901_mine-1.txt",
    "de_wit_12: No mine.txt: found main.cpp",
  ]);
});

test("a resubmission has a card beside the older file", () => {
  for (const [older, newer, guess] of [
    ["a/mine.txt", "a/mine-1.txt", "?"],
    ["a/mine.txt", "a/mine (1).txt", "?"],
    ["a/Version 1/mine.txt", "a/Version 2/mine.txt", ""],
    ["a_1_2_mine.txt", "a_1_3_mine-1.txt", ""],
  ]) {
    const paths = cards(older, newer, "b/mine.txt").map((card) => card.split(": ")[1]);
    expect(paths).toEqual([older, newer + guess, "b/mine.txt"]);
  }
});
