"""Online learners as coroutines: send an example, get back the weights. Points of the plane are complex numbers."""
from math import tanh


def dot(a, b):
    return (a.conjugate() * b).real


def squash(z):
    return (1 + tanh(z / 2)) / 2


def rosenblatt():
    w = 0j
    while True:
        x, y = yield w
        if y * dot(w, x) <= 0:
            w += y * x


def logit(rate=0.8):
    w = 0j
    while True:
        x, y = yield w
        w += rate * ((y == 1) - squash(dot(w, x))) * x


def teach(learner, lessons, until_perfect=False):
    w = next(learner)
    for epoch in range(1, 21):
        slips = 0
        for x, y in lessons:
            slips += y * dot(w, x) <= 0
            w = learner.send((x, y))
        print(f"  epoch {epoch:2}: {slips} errors, w = ({w.real:.4f}, {w.imag:.4f})")
        if until_perfect and slips == 0:
            break
    return w
