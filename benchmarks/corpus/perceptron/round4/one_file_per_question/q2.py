from helpers import *

show_scores(logit_sgd(TRAIN))
