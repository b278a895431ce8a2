import numpy as np

from grader.api import PATH, Homework, Mistake, Rate, Replay, Vector, View, followed, shared

CURVATURES = np.array([1.0, 10.0])
LOSS = View("Loss", lambda path, settings: path**2 @ CURVATURES / 2, axes=("step", "f"))
FORGOTTEN = Mistake("velocity-forgotten", "The velocity is not carried from one step to the next.", beta=0.0)
homework = Homework()

def descend(steps, start, rate, beta=0.9):
    path, velocity = [start], 0.0
    for _ in range(steps):
        velocity = beta * velocity + CURVATURES * path[-1]
        path.append(path[-1] - rate * velocity)
    return np.array(path)

@shared
def replay(work):
    return Replay(work, descend, {"start": Vector(2), "rate": Rate()}, mistakes=[FORGOTTEN], views=[LOSS, PATH])

@homework.check("ex1", "Descent with momentum", points=3)
def descent(work):
    return followed(replay(work))

@homework.check("ex1", "The loss curve")
def loss_curve(work):
    return followed(replay(work), LOSS, plotted=True)
