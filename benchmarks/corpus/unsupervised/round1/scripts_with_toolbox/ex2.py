import matplotlib.pyplot as plt

from toolbox import Dyads, frobenius, save, waves

A = waves()
approximations = Dyads(A)
error = {k: frobenius(A - approximations[k]) for k in range(1, len(approximations) + 1)}

for item in error.items():
    print("E(%d) = %.5f" % item)

fig, ax = plt.subplots()
ax.plot(list(error), list(error.values()), "D-")
ax.set(xlabel="k", ylabel="|A - A_k|_F", title="Error of the rank-k approximation")
save(fig, "ex2_error")

# Orthogonal factors do not change the Frobenius norm, so the problem is to approximate the diagonal Sigma,
# and there the best choice is to keep the k largest entries (Eckart-Young).
