"""Pyodide's core looks these names up at start. The engine never calls JavaScript."""

import _pyodide_core as core  # type: ignore[import-not-found]

no_default = object()
func_to_sig = get_attr_sig = bind_class_sig = None

_ANY = core.py2js_default
default_signature = core.JsFuncSignature(
    print, False, 0, (), (), _ANY, (), (), (), _ANY, core.js2py_default_call_result
)
