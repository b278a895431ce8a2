from optim import Quadratic, backtrack, constant, exact, show, solve

# Exercise 3. Condition number 25: narrow ellipses, a zig-zag at 0.05 and divergence at 0.1.
q = Quadratic(1, 25)
show(q, {f"step size {e}": solve(q, (-2, 2), constant(e), 35) for e in (0.02, 0.05, 0.1)}, (-5, 5, -5, 5), 16, "ill-conditioned")

# Exercise 4. Exact search needs no trials, and its step sizes alternate.
q = Quadratic(5, 2)
show(q, {"exact": solve(q, (3, 3), exact, 60), "backtracking": solve(q, (3, 3), backtrack, 60)}, (-4, 4, -4, 4), 16, "line searches")
