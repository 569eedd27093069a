"""What cases are built from: tables of rows, inputs and reducers."""
