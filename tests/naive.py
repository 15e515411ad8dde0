"""A second Klondike, written straight from the rules with strings and lists, to check the first."""

RANKS = "A23456789TJQK"


def rank(card):
    return RANKS.index(card[0]) + 1


def is_red(card):
    return card[1] in "DH"


class NaiveGame:
    def __init__(self, deck, draw, passes):
        cards = deck.split()
        self.draw, self.passes, self.current_pass = draw, passes, 1
        self.piles = {name: [] for name in "W1234567cdhs"}
        for row in range(1, 8):
            for column in range(row, 8):
                self.piles[str(column)].append(cards.pop(0))
        self.face_down = {card for name in "1234567" for card in self.piles[name][:-1]}
        self.stock = cards

    def legal_moves(self):
        if sum(len(self.piles[name]) for name in "cdhs") == 52:
            return set()
        moves = set()
        if self.stock or (self.piles["W"] and self.current_pass != self.passes):
            moves.add("D")
        for source, pile in self.piles.items():
            for count in range(1, len(pile) + 1):
                card = pile[-count]
                if card in self.face_down or (count > 1 and not source.isdigit()):
                    break
                if count == 1 and len(self.piles[card[1].lower()]) == rank(card) - 1:
                    moves.add(f"{source}F")
                for target in "1234567":
                    if target != source and self._takes(self.piles[target], card):
                        moves.add(source + target + (f":{count}" if count > 1 else ""))
        return moves

    @staticmethod
    def _takes(column, card):
        if not column:
            return card[0] == "K"
        return rank(column[-1]) == rank(card) + 1 and is_red(column[-1]) != is_red(card)

    def push(self, move):
        if move == "D" and self.stock:
            self.piles["W"] += self.stock[: self.draw]
            del self.stock[: self.draw]
        elif move == "D":
            self.stock, self.piles["W"] = self.piles["W"], []
            self.current_pass += 1
        else:
            source, count = self.piles[move[0]], int(move[3:] or 1)
            cards = source[-count:]
            del source[-count:]
            self.piles[cards[0][1].lower() if move[1] == "F" else move[1]] += cards
            self.face_down -= set(source[-1:])
