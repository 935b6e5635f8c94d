import playmat


class FirstMove(playmat.Bot):
    def choose(self, state):
        return state.legal_actions()[0]


game = playmat.load("tictactoe")
assert str(FirstMove(game, seed=1).choose(game.new_state())) == "a1"
