"""Written by tools/price_habits.py: by draw and passes, what each slip costs."""

PRICES: dict[tuple[int, int | None], dict[str, float]] = {
    (1, None): {
        "early_waste/none": 0.012,
        "early_waste/unseen": 0.017,
        "needless_move/in_stock": 0.025,
        "needless_move/none": 0.025,
        "needless_move/unseen": 0.022,
        "short_column/on_hidden": 0.073,
        "wrong_king/in_stock": 0.038,
        "wrong_king/none": 0.038,
        "wrong_king/unseen": 0.027,
    },
    (1, 3): {
        "passed_card/none": 0.051,
        "short_column/on_hidden": 0.083,
    },
    (1, 1): {
        "passed_card/none": 0.018,
    },
    (3, None): {
        "early_home/in_stock": 0.018,
        "early_home/none": 0.018,
        "early_home/on_hidden": 0.018,
        "early_home/unseen": 0.018,
        "early_waste/in_stock": 0.019,
        "early_waste/none": 0.021,
        "early_waste/unseen": 0.019,
        "needless_move/in_stock": 0.019,
        "needless_move/unseen": 0.019,
        "short_column/on_hidden": 0.091,
        "stock_order/none": 0.101,
        "wrong_king/in_stock": 0.04,
        "wrong_king/none": 0.04,
        "wrong_king/unseen": 0.04,
    },
    (3, 3): {
        "passed_card/none": 0.027,
    },
    (3, 1): {
        "passed_card/none": 0.014,
    },
}
