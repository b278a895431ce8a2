"""Exercise 1: the SVD of a matrix."""
import matplotlib.pyplot as plt
import numpy as np

from lowrank import decompose, my_matrix

if __name__ == "__main__":
    a = my_matrix()
    u, s, vh = decompose(a)
    rebuilt = u @ np.diag(s) @ vh
    print("A has shape", a.shape)
    print(f"reconstruction error: {np.linalg.norm(a - rebuilt):.3e}")
    print("singular values:", s.round(3))
    plt.bar(np.arange(1, s.size + 1), s)
    plt.xlabel("i")
    plt.ylabel("singular value")
    plt.title("Spectrum of A")
    plt.savefig("ex1_spectrum.png")
