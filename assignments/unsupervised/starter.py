# %% [markdown]
# # Unsupervised learning
#
# An optional outline: change or ignore any of it. The handout has the details.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage.data import camera

# %% [markdown]
# ## Exercise 1: The SVD of a matrix

# %%
# TODO: make a matrix that is not square, compute its SVD and show the reconstruction error

# %%
# TODO: print and plot the singular values

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 2: The best approximation of rank k

# %%
# TODO: write the approximation of rank k

# %%
# TODO: plot its Frobenius error against k

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 3: Compressing a photograph

# %%
# TODO: load the image and show it at each of the five ranks

# %%
# TODO: plot the error and the compression factor against k

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 5: Principal components of handwritten digits

# %%
# TODO: read train.csv, keep the digits 3 and 4, and split them

# %%
# TODO: project both sets on two components, and plot them by label

# %%
# TODO: repeat with another pair of digits

# %%
# TODO: draw three components in 3D

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.

# %% [markdown]
# ## Exercise 6: Classifying digits in the plane

# %%
# TODO: train logistic regression by SGD, and find the two centroids

# %%
# TODO: show the test scores and the confusion matrix of both classifiers

# %%
# TODO: plot the boundary, the centroids and the misclassified test points

# %%
# TODO: repeat with the other pairs

# %% [markdown]
# ### Discussion
#
# TODO: answer the questions in the handout.
