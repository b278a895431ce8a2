# %%
import math
import matplotlib.pyplot as plt

class Vec:
    def __init__(self, a=0.0, b=0.0):
        self.a, self.b = a, b
    def __add__(self, other):
        return Vec(self.a + other.a, self.b + other.b)
    def __rmul__(self, k):
        return Vec(k * self.a, k * self.b)
    def __matmul__(self, other):
        return self.a * other.a + self.b * other.b
    def __repr__(self):
        return f"<{self.a:+.5f}, {self.b:+.5f}>"

specimens = []
for line in open("synthetic.txt").read().splitlines():
    a, b, tag = line.split()
    specimens.append((Vec(float(a), float(b)), float(tag)))
school, wild = specimens[:-20], specimens[-20:]

def ess(z):
    return math.exp(z) / (1 + math.exp(z)) if z < 0 else 1 / (1 + math.exp(-z))

def verdict(compass):
    right = [math.copysign(1, compass @ x) == tag for x, tag in wild]
    gaps = [(int(tag > 0) - ess(compass @ x)) ** 2 for x, tag in wild]
    print("   raw accuracy        ", right.count(True) / len(wild))
    print("   mean-square accuracy", 1 - math.fsum(gaps) / len(wild))

# %% [markdown]
# ## Exercise 1

# %%
def correct(compass, items, epoch=1):
    blunders = 0
    for x, tag in items:
        if tag * (compass @ x) <= 0:
            compass = compass + tag * x
            blunders += 1
    print("epoch", epoch, "-", blunders, "errors -", compass)
    return compass if blunders == 0 or epoch == 20 else correct(compass, items, epoch + 1)

north = correct(Vec(), school)
verdict(north)

# %%
for wanted, colour in [(1, "goldenrod"), (-1, "slateblue")]:
    plt.scatter([x.a for x, tag in school if tag == wanted], [x.b for x, tag in school if tag == wanted], c=colour, label=str(wanted))
ticks = [i / 10 for i in range(-5, 6)]
plt.plot(ticks, [-north.a * i / north.b for i in ticks], label="boundary")
plt.xlabel("a"); plt.ylabel("b"); plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def persuade(items):
    compass = Vec()
    for epoch in range(20):
        for x, tag in items:
            compass += 0.8 * ((tag + 1) / 2 - ess(compass @ x)) * x
        if epoch % 5 == 4:
            print("epoch", epoch + 1, compass)
    return compass

verdict(persuade(school))

# %% [markdown]
# ## Exercise 3

# %%
school_with_liar = [*school, (Vec(1, -0.5), -1.0)]
print("PERCEPTRON")
verdict(correct(Vec(), school_with_liar))
print("LOGISTIC")
verdict(persuade(school_with_liar))
