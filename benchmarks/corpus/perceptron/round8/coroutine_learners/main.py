from pathlib import Path
from statistics import mean

import matplotlib.pyplot as plt

from learners import dot, logit, rosenblatt, squash, teach

examples = [(complex(float(a), float(b)), int(float(c)))
            for a, b, c in map(str.split, Path("synthetic.txt").read_text().strip().splitlines())]
cut = int(len(examples) * 0.8)
lessons, exam = examples[:cut], examples[cut:]


def sit_exam(who, w):
    right = mean(y * dot(w, x) > 0 for x, y in exam)
    close = 1 - mean(((y == 1) - squash(dot(w, x))) ** 2 for x, y in exam)
    print(f"{who}: raw accuracy {right:.1%}, mean-square accuracy {close:.2%}")


# Exercise 1
print("Exercise 1")
w = teach(rosenblatt(), lessons, until_perfect=True)
sit_exam("perceptron", w)
for side, style in {1: "g^", -1: "mv"}.items():
    plt.plot(*zip(*[(x.real, x.imag) for x, y in lessons if y == side]), style, label=f"label {side}")
tip = 1.4j * w / abs(w)  # a quarter turn from the normal
plt.plot([-tip.real, tip.real], [-tip.imag, tip.imag], "k-", label="boundary")
plt.gca().set(aspect=1, xlabel="x1", ylabel="x2")
plt.legend()
plt.savefig("boundary.png")

# Exercise 2
print("Exercise 2")
sit_exam("logistic regression", teach(logit(), lessons))

# Exercise 3
print("Exercise 3")
lessons.append((1 - 0.5j, -1))
sit_exam("perceptron, extra point", teach(rosenblatt(), lessons, until_perfect=True))
sit_exam("logistic regression, extra point", teach(logit(), lessons))
