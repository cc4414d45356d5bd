"""Sources in, pack out; and the evaluation of the result."""
