# %% [markdown]
# ## Exercise 1: The spread of six measurements

# %%
import numpy as np

x = np.array([4.1, 5.3, 4.8, 6.2, 5.9, 4.4])
mean = x.sum() / len(x)
variance = np.sum((x - mean) ** 2) / (len(x) - 1)
print(f"mean {mean:.4f}, sample variance {variance:.4f}")

# %% [markdown]
# ### Discussion
#
# The sample's own mean is the point closest to the measurements, so their squared distances from it are smaller than
# those from the true mean, on average by a factor of (n - 1)/n. Dividing by n - 1 removes that bias.
