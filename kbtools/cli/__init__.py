"""The command line: arguments in, one call, output out. Numerical libraries load lazily."""
