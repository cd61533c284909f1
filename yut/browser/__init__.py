"""The only importer of `js` and `pyodide`: events, the DOM, storage and sound."""
