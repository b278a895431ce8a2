# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
# %%
# Soru 1
X = np.random.rand(200,2)
teta = np.array([4,-2])
olasilik = 1/(1+np.exp(-X.dot(teta)))
etiket = np.random.binomial(1,olasilik)
print(olasilik[:5],etiket[:5])
# %%
# Soru 2
model = LogisticRegression(C=1e9, fit_intercept=False)
model.fit(X,etiket)
katsayi = model.coef_[0]
print("tahmin:",katsayi)
# %%
plt.scatter(X[:,0],X[:,1],c=etiket,cmap="bwr")
xx = np.linspace(0,1,100)
plt.plot(xx,-katsayi[0]*xx/katsayi[1],"k--",label="karar sınırı")
plt.ylim(0,1); plt.xlabel("x1"); plt.ylabel("x2"); plt.legend()
plt.show()
# %%
# Soru 3
etiket2 = np.where(olasilik>=0.5,1,0)
plt.scatter(X[:,0],X[:,1],c=etiket2,cmap="bwr")
plt.xlabel("x1"); plt.ylabel("x2"); plt.show()
