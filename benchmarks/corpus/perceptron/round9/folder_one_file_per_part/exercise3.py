"""Longer weights give logistic regression the better mean square. With the contrary row the perceptron always has
an error to fix, while the logistic steps cancel out, so I would choose it for unreliable labels."""
import learners

train, test = learners.load(extra=[1, -0.5, -1])
for learner in (learners.perceptron, learners.logistic):
    print(learner.__name__)
    learners.score(learner(train, learners.echo), test)
