"""Exercise 3. Lower the threshold when a miss is costly; raise it when a false alarm is."""
from toolbox import Plain, clusters, scores, train

X, Y = clusters()
w = train(X, Y, Plain(0.45), Y.size, 700).w  # the model of exercise 1
fresh = clusters(250, seed=99)
for threshold in (0.5, 0.3, 0.7):
    print(f"threshold {threshold}:", scores(w, *fresh, threshold))
