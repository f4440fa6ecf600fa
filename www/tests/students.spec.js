// How a class's files are told apart, which needs no browser.
import { expect, test } from "@playwright/test";
import { findStudents } from "../app/classroom/students.js";
import { candidateNames, chooseSubmissions } from "../app/classroom/submissions.js";

/** Each card as `label: path`, after checking that every path is a card's or is listed. */
function cards(...paths) {
  const roll = findStudents(paths.map((path) => ({ path, file: { path, size: 1 } })));
  const { submissions, skipped } = chooseSubmissions(
    roll,
    candidateNames(roll.students)[0]?.name ?? "",
  );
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
  const paths = ["am/a/mine.txt", "am/b/mine.txt", "pm/1_mine.txt", "pm/2_mine.txt"];
  const labels = cards(...paths.map((path) => `hw/${path}`)).map((card) => card.split(":")[0]);
  expect(labels).toEqual(["am/a", "am/b", "pm/1", "pm/2"]);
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
