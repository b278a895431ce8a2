import learners

train, test = learners.load()
print("logistic regression")
learners.score(learners.logistic(train), test)
