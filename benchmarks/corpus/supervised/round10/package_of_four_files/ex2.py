"""Exercise 2. Small batches move faster per epoch, but average out less noise."""
from toolbox import Plain, clusters, compare, train

X, Y = clusters()
compare({f"$N_{{batch}}$ = {b}": train(X, Y, Plain(0.02), b, 70, seed=b) for b in (1, 10, Y.size)})
