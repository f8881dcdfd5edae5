// Student Name, abc0123, CSCE 1030: a game of paintball
#include <iostream>
#include <random>
#include <string>
#include <utility>
const int SIZE = 10; // the side of the square
const std::string RED = "\033[1;31m", GREEN = "\033[32m", OFF = "\033[0m";
using Cell = std::pair<int, int>;
enum class Action { OPPONENT, PARTNER };

class Arena {
    Cell enemy_, ally_;
    int lives_ = 3;
    bool reunited_ = false, done_ = false;
    void finish(const std::string& text) { std::cout << text << OFF << '\n'; done_ = true; }
    Cell readCell() {
        Cell c;
        std::cout << "\033[36mPick a square (0-9 0-9): " << OFF;
        std::cin >> c.first >> c.second;
        if (c.first >= 0 && c.first < SIZE && c.second >= 0 && c.second < SIZE) return c;
        std::cout << RED << "That lies outside the arena." << OFF << '\n';
        return readCell();
    }
    Action readAction() {
        std::string s;
        std::cout << "[O] Fire at the enemy\n[P] Search for your teammate\n> ";
        std::cin >> s;
        if (s == "O" || s == "o") return Action::OPPONENT;
        if (s == "P" || s == "p") return Action::PARTNER;
        std::cout << RED << "Unrecognised action." << OFF << '\n';
        return readAction();
    }
public:
    Arena() {
        std::random_device rd;
        std::mt19937 gen(rd());
        std::uniform_int_distribution<int> d(0, SIZE - 1);
        do {
            enemy_.second = d(gen); ally_.second = d(gen);
            enemy_.first = d(gen); ally_.first = d(gen);
        } while (enemy_ == ally_);
    }
    bool done() const { return done_; }
    void turn() {
        Cell c = readCell();
        switch (readAction()) {
        case Action::OPPONENT:
            if (c == enemy_) return finish(GREEN + "Direct hit on the enemy. Victory!");
            if (c == ally_) return finish(RED + "Friendly fire! You hit your teammate. Defeat.");
            std::cout << "Your paintball hits a tree.\n";
            --lives_;
            break;
        case Action::PARTNER:
            if (reunited_) { std::cout << "Nice try, she is already with you. That costs a life.\n"; lives_--; }
            else if (c == enemy_) return finish(RED + "The enemy spotted you. Defeat.");
            else if (c == ally_) { std::cout << GREEN << "Teammate located!" << OFF << '\n'; reunited_ = true; lives_ *= 2; }
            else { std::cout << "Only bushes here.\n"; lives_ -= 1; }
        }
        std::cout << "Lives: \033[33m" << lives_ << OFF << '\n';
        if (lives_ == 0) finish(RED + "You ran out of lives. Defeat.");
    }
};

int main() {
    std::cout << GREEN << "Student Name | abc0123 | student@example.edu\nComputer Science and Engineering | CSCE 1030" << OFF << "\n\n";
    Arena arena;
    while (!arena.done()) arena.turn();
}
