import matplotlib.pyplot as plt

# Exercise 1
fig, (top, bottom) = plt.subplots(2)
for step in (0.05, 0.2, 1.0):
    x = 10.0
    xs = [x]
    for _ in range(40):
        derivative = x - 3
        x -= step * derivative
        xs.append(x)
    top.plot(xs, label="step %g" % step)
    bottom.plot([(x - 3) ** 2 + 1 for x in xs], label="step %g" % step)
top.set_ylabel("x")
bottom.set_ylabel("loss")
bottom.legend()
# Discussion: all three step sizes converge, and the largest is the fastest because the function is convex.


# Exercise 2
def quartic(x):
    return x**4 - 3 * x**2 + 2


plt.figure()
line = [i / 20 for i in range(-60, 61)]
plt.plot(line, [quartic(x) for x in line])
for first in (-2.0, 0.5, 2.0):
    xs = [first]
    for _ in range(40):
        xs.append(xs[-1] - 0.03 * (4 * xs[-1] ** 3 - 6 * xs[-1]))
    plt.plot(xs, [quartic(x) for x in xs], "o", label="start %g" % first)
plt.legend()

# Exercise 3
plt.figure()
plt.contour(line, line, [[(u * u + 25 * v * v) / 2 for u in line] for v in line], 15)
for step in (0.02, 0.05, 0.1):
    u, v = 2.5, 0.5
    us, vs = [u], [v]
    while len(us) < 60 and abs(v) < 3:
        u, v = u - step * u, v - step * 25 * v
        us.append(u)
        vs.append(v)
    plt.plot(us, vs, ".-", label="step %g" % step)
plt.legend()
plt.show()
