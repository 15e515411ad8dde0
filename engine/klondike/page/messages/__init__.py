"""Every reply and event that crosses the bridge.

`python build.py types` writes web/bridge/messages.d.ts from these, and from the signatures of the
operations.
"""
