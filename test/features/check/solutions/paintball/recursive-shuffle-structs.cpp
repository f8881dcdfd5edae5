// Student Name, abc0123, CSCE 1030: a game of paintball
#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using std::cin; using std::cout;
constexpr int SIZE = 10; // the side of the square
enum Aim { OPPONENT, PARTNER };
struct Spot { int col, row; };
bool same(Spot a, Spot b) { return a.col == b.col && a.row == b.row; }
bool legal(int n) { return 0 <= n && n < SIZE; }
Spot rival, buddy;

// plays one round, then calls itself for the next
void playRound(int chances, bool together) {
  if (chances == 0) {
    cout << "All of your chances are used up. Better luck next time.\n";
    return;
  }
  Spot s;
  cout << "Sniper, give me a column and a row: ";
  while (cin >> s.col >> s.row, !legal(s.col) || !legal(s.row))
    cout << "Out of range, give me another pair: ";
  char key;
  cout << "Target (O)pponent or (P)artner? ";
  while (cin >> key, key = tolower(key), key != 'o' && key != 'p')
    cout << "I don't know '" << key << "'. O or P? ";
  Aim aim = key == 'o' ? OPPONENT : PARTNER;
  int next = chances - 1;
  cout << "Checking (" << s.col << ", " << s.row << ")... ";
  switch (aim) {
    case OPPONENT:
      if (same(s, rival)) { cout << "opponent struck with paint. The game is won.\n"; return; }
      if (same(s, buddy)) { cout << "partner accidentally shot. The game is lost.\n"; return; }
      cout << "a miss.\n";
      break;
    case PARTNER:
      if (together) cout << "you can't find the same partner twice, so that is a penalty.\n";
      else if (same(s, rival)) { cout << "opponent accidentally alerted. The game is lost.\n"; return; }
      else if (same(s, buddy)) { cout << "partner found.\n"; together = true; next = 2 * chances; }
      else cout << "empty.\n";
  }
  cout << next << " chance(s) remain.\n";
  playRound(next, together);
}

int main() {
  cout << "CSCE 1030, Department of Computer Science and Engineering\nby Student Name <student@example.edu>, EUID abc0123\n";
  std::vector<Spot> all;
  for (int i = 0; i < SIZE; ++i)
    for (int j = 0; j < SIZE; ++j) all.push_back({i, j});
  std::shuffle(all.begin(), all.end(), std::mt19937{std::random_device{}()});
  rival = all.front();
  buddy = all.back();
  playRound(3, false);
}
