from helpers import *

more = np.vstack([TRAIN, [1, -0.5, -1]])
for learner in perceptron, logit_sgd:
    print(learner.__name__)
    show_scores(learner(more))
