"""Perceptron homework. I study electrical engineering, so a point is the phasor x1 + j x2.

The scalar product of two phasors is Re(conj(w) x), and the boundary is the direction j w.
"""
import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

ROW = np.dtype([("x", complex), ("y", int)])
with open("synthetic.txt") as fh:
    rows = np.array([(complex(float(a), float(b)), int(c)) for a, b, c in map(str.split, fh)], dtype=ROW)
learn, exam = np.split(rows, [len(rows) * 4 // 5])


def dot(w, x):
    return (np.conj(w) * x).real


def show(w):
    return f"({w.real:+.4f}, {w.imag:+.4f})"


def report(who, w):
    z = dot(w, exam["x"])
    hit = np.count_nonzero(z * exam["y"] > 0) / exam.size
    soft = 1 - np.square((exam["y"] > 0) - expit(z)).mean()
    print(f"{who:<26} w = {show(w)}   raw accuracy {hit:.1%}   mean-square accuracy {soft:.2%}")


# ---------- Exercise 1 ----------
def rosenblatt(table):
    w, path, wrong = 0j, [], None
    while wrong != 0 and len(path) < 20:
        wrong = 0
        for x, y in table:
            if y * dot(w, x) <= 0:
                w, wrong = w + y * x, wrong + 1
        path.append(w)
        print(f"  epoch {len(path):02d}: {wrong:2d} errors, w = {show(w)}")
    return np.array(path)


clean_p = rosenblatt(learn)
report("perceptron, clean", clean_p[-1])

fig, ax = plt.subplots(figsize=(5, 5))
for sign, style in {+1: "^", -1: "v"}.items():
    cloud = learn["x"][learn["y"] == sign]
    ax.plot(cloud.real, cloud.imag, style, label=f"class {sign:+d}")
edge = 1j * clean_p[-1] / abs(clean_p[-1]) * np.array([-1.2, 1.2])
ax.plot(edge.real, edge.imag, "k", label="final boundary")
ax.set(xlabel="x1 (real part)", ylabel="x2 (imaginary part)")
ax.legend()


# ---------- Exercise 2 ----------
def logistic(table, gain=0.8):
    w, path = 0j, []
    for k, (x, y) in enumerate(np.tile(table, 20), start=1):  # 20 epochs as one long signal
        w += gain * (int(y > 0) - expit(dot(w, x))) * x
        if k % table.size == 0:
            path.append(w)
    return np.array(path)


clean_l = logistic(learn)
report("logistic, clean", clean_l[-1])

# ---------- Exercise 3 ----------
spoiled = np.append(learn, np.array([(1 - 0.5j, -1)], dtype=ROW))
noisy_p, noisy_l = rosenblatt(spoiled), logistic(spoiled)
report("perceptron, extra point", noisy_p[-1])
report("logistic, extra point", noisy_l[-1])

fig, (mag, pha) = plt.subplots(2, sharex=True)
for name, path in zip(("perceptron", "logistic regression"), (noisy_p, noisy_l)):
    mag.plot(np.arange(1, path.size + 1), np.abs(path), ".-", label=name)
    pha.plot(np.arange(1, path.size + 1), np.angle(path, deg=True), ".-")
mag.set(ylabel="length of w", title="With the extra point")
pha.set(xlabel="epoch", ylabel="angle of w [deg]")
mag.legend()
plt.show()

# Discussion
# 1. Nearly the same phase but more magnitude: the sigmoid saturates on the correct side.
# 2. The perceptron is a bang-bang controller and keeps oscillating. The logistic rule is proportional to the
#    error, and reaches a periodic steady state.
# 3. Logistic regression. The answer of the perceptron depends on the epoch in which I stop it.
