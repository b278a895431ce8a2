# Exercise 3
import matplotlib.pyplot as plt
import pandas as pd

sheet = pd.read_csv("sample.csv")
fig, ax = plt.subplots()
for flag, part in sheet.groupby(sheet["prob"] >= 0.5):
    ax.scatter(part["east"], part["north"], label=int(flag))
ax.set(xlabel="east", ylabel="north", title="Threshold labels")
ax.legend()
fig.savefig("threshold.png")
