// How a class's files are told apart, which needs no browser.
import { expect, test } from "@playwright/test";
import { findStudents } from "../app/classroom/students.js";
import { chooseSubmissions, likeliestName } from "../app/classroom/submissions.js";

/** Each card as `label: path`, after checking that every path is a card's or is listed. */
function cards(...paths) {
  const roll = findStudents(paths.map((path) => ({ path, file: { path, size: 1 } })));
  const { submissions, skipped } = chooseSubmissions(roll, likeliestName(roll.students));
  const marked = submissions.flatMap(({ file }) => file?.path ?? []);
  expect([...marked, ...[...skipped.values()].flat()].sort()).toEqual(paths.toSorted());
  return submissions.map(({ label, file, remark }) => `${label}: ${file?.path ?? remark}`);
}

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
    "a: x/hw/a/mine.txt",
    "b: x/hw/b/src/worlds/Mine.TXT",
    "c: No mine.txt: found nothing",
    "d: No mine.txt: found README.txt",
  ]);
});

test("sections are not students", () => {
  const paths = ["am/a/mine.txt", "am/b/mine.txt", "pm/101_mine.txt", "pm/102_mine.txt"];
  const labels = cards(...paths.map((path) => `hw/${path}`)).map((card) => card.split(":")[0]);
  expect(labels).toEqual(["am/a", "am/b", "pm/101", "pm/102"]);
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
  ).toEqual(["a: hw/a/mine.txt", "b: No mine.txt: found sky.txt", "c: hw/c/castle.txt"]);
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
  for (const own of [
    ["sky_out.txt", "dam_out.txt", "mine.txt"],
    ["new/mine.txt", "old/mine.txt"],
  ])
    expect(cards(...tidy, ...own.map((path) => `hw/a/${path}`))).toHaveLength(3);
});
