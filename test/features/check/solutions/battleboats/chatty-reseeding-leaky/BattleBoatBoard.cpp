#include "BattleBoatBoard.h"
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;

BattleBoatBoard::BattleBoatBoard(const unsigned int* sizes, const unsigned int howMany) {
  srand(time(NULL));
  cout << "Seting up the board..." << endl;
  boatCount = howMany > 10 ? 10 : howMany;
  boats = new BattleBoat[10];
  unsigned int placed = 0;
  while (placed < boatCount) {
    BattleBoat* b = new BattleBoat(sizes[placed]);
    b->setStartX(rand() % 10);
    b->setStartY(rand() % 10);
    b->setVertical(rand() % 2 == 0);
    bool ok = b->endX() < 10 && b->endY() < 10;
    for (unsigned int j = 0; j < placed; j++) if (b->intersects(boats[j])) ok = false;
    if (ok) { boats[placed++] = *b; cout << "placed boat " << placed << endl; }
  }
}
BattleBoat* BattleBoatBoard::getBoat(unsigned int x, unsigned int y) {
  for (BattleBoat* b = boats; b != boats + boatCount; b++)
    if (x >= b->getStartX() && x <= b->endX() && y >= b->getStartY() && y <= b->endY()) return b;
  return NULL;
}
const BattleBoat* BattleBoatBoard::getBoat(unsigned int x, unsigned int y) const {
  return const_cast<BattleBoatBoard*>(this)->getBoat(x, y);
}

unsigned int BattleBoatBoard::getBoatCount() const { return boatCount; }
BattleBoat* BattleBoatBoard::getBoats() { return &boats[0]; }
const BattleBoat* BattleBoatBoard::getBoats() const { return &boats[0]; }

std::ostream& operator<<(std::ostream& out, const BattleBoatBoard& board)
{
    for (unsigned int row = 0; row < BattleBoatBoard::BOARD_SIZE; row++) {
        for (unsigned int col = 0; col < BattleBoatBoard::BOARD_SIZE; col++) {
            if (const BattleBoat* p = board.getBoat(col, row)) p->printSegment(out, col, row);
            else out << " . ";
        }
        out << "\n";
    }
    return out;
}
