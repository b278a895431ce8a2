# %% Exercise 1
import numpy as np
import matplotlib.pyplot as plt
from tqdm import trange
r = np.random.default_rng(2026)
feats = r.random((200, 2))
def act(v):
    return 1 / (1 + np.exp(-v))
score = feats @ np.array([4, -2])
lab = (r.random(200) <= act(score)) * 1
# %% Exercise 2
# same loop as in my last homework
wt, track = np.zeros(2), []
for _ in trange(1000):
    o = act(feats @ wt)
    track.append(-np.mean(lab * np.log(o) + (1 - lab) * np.log(1 - o)))
    wt -= 0.01 * feats.T @ (o - lab) / 200
print("learned:", wt)
f, a = plt.subplots(1, 2)
a[0].plot(track); a[0].set_xlabel("step"); a[0].set_ylabel("loss")
a[1].scatter(*feats.T, c=lab)
a[1].axline((0, 0), (-wt[1], wt[0]))
plt.show()
# %% Exercise 3
lab2 = (score >= 0.5) * 1
plt.scatter(*feats.T, c=lab2)
plt.xlabel("x1"); plt.ylabel("x2")
plt.show()
