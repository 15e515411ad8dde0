import assert from "node:assert/strict";
import { test } from "node:test";
import { Queue } from "../../web/game/queue.js";

function setUp() {
  const log = [];
  const busy = [];
  const errors = [];
  globalThis.reportError = (error) => errors.push(error.message);
  const queue = new Queue((isBusy) => busy.push(isBusy));
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const note = (name) => async () => log.push(name);
  return { queue, log, busy, errors, held, release, note };
}

test("input runs at once while nothing is under way", () => {
  const { queue, log, busy, note } = setUp();
  queue.add(note("tap"));
  assert.deepEqual([log, busy], [["tap"], []]);
});

test("input and tasks wait for a task, and keep their order", async () => {
  const { queue, log, busy, held, release, note } = setUp();
  const first = queue.run(() => held);
  queue.add(note("tap"));
  queue.run(note("undo"));
  queue.add(note("key"));
  await Promise.resolve();
  assert.deepEqual(log, []);
  release("answer");
  await queue.idle();
  assert.deepEqual([await first, log], ["answer", ["tap", "undo", "key"]]);
  assert.deepEqual(busy, [true, false, true, false]);
});

test("the task that an input starts goes ahead of later input", async () => {
  const { queue, log, held, release, note } = setUp();
  queue.run(() => held);
  queue.add(() => queue.run(() => held.then(note("first move"))));
  queue.add(note("second tap"));
  release();
  await queue.idle();
  assert.deepEqual(log, ["first move", "second tap"]);
});

test("a task started inside another runs after it", async () => {
  const { queue, log, note } = setUp();
  await queue.run(async () => {
    queue.run(note("inner"));
    log.push("outer");
  });
  await queue.idle();
  assert.deepEqual(log, ["outer", "inner"]);
});

test("no failure holds up what follows", async () => {
  const { queue, log, errors, held, release, note } = setUp();
  const fail = (message) => () => {
    throw new Error(message);
  };
  const late = assert.rejects(
    queue.run(() => held.then(fail("late"))),
    /late/,
  );
  const early = assert.rejects(queue.run(fail("early")), /early/);
  queue.add(fail("input"));
  queue.add(note("tap"));
  release();
  await Promise.all([late, early, queue.idle()]);
  assert.deepEqual([log, errors], [["tap"], ["input"]]);
});
