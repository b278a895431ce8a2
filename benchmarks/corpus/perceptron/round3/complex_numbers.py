# Points of the plane are stored as complex numbers, so adding and scaling come for free.
import math
import matplotlib.pyplot as plt

with open("synthetic.txt") as handle:
    cloud = [(complex(float(a), float(b)), int(float(s))) for a, b, s in map(str.split, handle)]
k = len(cloud) * 4 // 5
lessons, exam = cloud[:k], cloud[k:]


def dot(p, q):
    return (p * q.conjugate()).real


def logistic(s):
    return (1 + math.tanh(s / 2)) / 2


def grade(title, arrow):
    hits = sum(s * dot(arrow, z) > 0 for z, s in exam) / len(exam)
    close = 1 - sum(((s + 1) / 2 - logistic(dot(arrow, z))) ** 2 for z, s in exam) / len(exam)
    print(f"{title}: raw accuracy {hits:.0%}, mean-square accuracy {close:.2%}")


print("Exercise 1")


def stubborn(data):
    arrow = 0j
    for lap in range(20):
        oops = 0
        for z, s in data:
            if s * dot(arrow, z) <= 0:
                arrow += s * z
                oops += 1
        print(f"  epoch {lap + 1}: {oops} errors, w = ({arrow.real:.4f}, {arrow.imag:.4f})")
        if oops == 0:
            break
    return arrow


first = stubborn(lessons)
grade("perceptron", first)
for sign, style in ((1, "g+"), (-1, "m.")):
    zs = [z for z, s in lessons if s == sign]
    plt.plot([z.real for z in zs], [z.imag for z in zs], style, label=f"y = {sign}")
tip = 1.2j * first / abs(first)
plt.plot([-tip.real, tip.real], [-tip.imag, tip.imag], "k", label="w.x = 0")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

print("Exercise 2")


def gentle(data):
    arrow = 0j
    for z, s in data * 20:
        arrow += 0.8 * s * logistic(-s * dot(arrow, z)) * z
    return arrow


grade("logistic", gentle(lessons))

print("Exercise 3")
tricky = lessons + [(1 - 0.5j, -1)]
grade("perceptron with the extra point", stubborn(tricky))
grade("logistic with the extra point", gentle(tricky))
