"""Written by `python3 build.py bench helper`."""

# By rule set and helper, for each handicap: how often any offered move wins against Auntie.
WIN_RATES = {
    ("family", False): (0.135, 0.314, 0.627, 0.934),
    ("family", True): (0.462, 0.615, 0.766, 0.941),
    ("augments", False): (0.147, 0.355, 0.623, 0.925),
    ("augments", True): (0.497, 0.645, 0.77, 0.927),
    ("yoot", False): (0.052, 0.245, 0.55, 0.922),
    ("yoot", True): (0.435, 0.573, 0.695, 0.93),
    ("nyout", False): (0.03, 0.115, 0.395, 0.885),
    ("nyout", True): (0.41, 0.562, 0.71, 0.938),
}
