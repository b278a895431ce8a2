"""Exercise 3. A low threshold buys recall with precision (screening); a high one does the reverse (spam filter)."""
from learner import clusters, learn, logger, report

log = logger("ex3")
training = clusters()
weights, _ = learn(training, rate=0.5, batch=len(training), epochs=300)  # the model of exercise 1
unseen = clusters(seed=12)
for percent in 50, 30, 70:
    report(log, f"threshold {percent / 100}", weights, unseen, percent / 100)
