"""Programs as data: element types, shapes, modules, and the record that says what an op is."""
