"""Listens in on what the page asks the engine, and holds or spoils requests by their operation.

The page also asks things by itself, at any moment: it warms up, studies games and prepares deals.
So no test may count every request, or take the next request for its own.
"""

BACKGROUND = {"warm_up", "load_history", "look_up", "catch_up", "unstudied", "study", "study_ahead"}

_LISTEN = """if (!self.wire) {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (data) {
    if (typeof data !== "string") return postMessage.call(this, data);
    const { op, job } = JSON.parse(data);
    if (op !== "go_on" && op !== "drop") wire.jobs[job] = op;
    if (wire.jobs[job]) wire.asked.push(wire.jobs[job]);
    const send = () => postMessage.call(this, wire.spoilers[op]?.(data) ?? data);
    // Answers come in order, so whatever follows a held request waits with it.
    if (op === wire.holdFrom || wire.held.length) wire.held.push(send);
    else send();
  };
}
self.wire = { jobs: {}, asked: [], spoilers: {}, held: [] }; 0"""

_RELEASE = """wire.holdFrom = undefined;
wire.spoilers = {};
for (const send of wire.held.splice(0)) send()"""


class Wire:
    def __init__(self, page):
        self.page = page

    def listen(self):
        self.page.evaluate(_LISTEN)
        return self

    def hold_the_start(self):
        """From the next load of the page."""
        self.page.add_init_script(_LISTEN + '; wire.holdFrom = "start"')
        return self

    def asked(self):
        """An operation for each request or slice of work that the player has caused."""
        return [op for op in self.page.evaluate("wire.asked") if op not in BACKGROUND]

    def wait_for(self, op):
        self.page.wait_for_function("op => wire.asked.includes(op)", arg=op)

    def hold(self, op):
        self.page.evaluate("op => { wire.holdFrom = op }", op)

    def wait_until_held(self):
        self.page.wait_for_function("() => wire.held.length")

    def spoil(self, op, change):
        """`change` is a JavaScript function from the request's text to another."""
        self.page.evaluate(f"wire.spoilers.{op} = {change}; 0")

    def release(self):
        self.page.evaluate(_RELEASE)
