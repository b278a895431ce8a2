"""Exercise 2: the best approximation of rank k."""
import matplotlib.pyplot as plt
import numpy as np

from lowrank import decompose, my_matrix, truncate

if __name__ == "__main__":
    a = my_matrix()
    factors = decompose(a)
    error = {k: np.linalg.norm(a - truncate(factors, k), ord="fro") for k in (1, 2, 3, 5, 7)}
    for k, value in error.items():
        print(f"rank {k}: Frobenius error {value:.4f}")
    plt.plot(list(error), list(error.values()), marker="o")
    plt.xlabel("rank k")
    plt.ylabel("Frobenius error")
    plt.title("Distance from A")
    plt.savefig("ex2_error.png")
