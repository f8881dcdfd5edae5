#include "BattleBoatBoard.h"
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <random>

BattleBoatBoard::BattleBoatBoard(const unsigned int lengths[], unsigned int count) : boatCount(count < MAX_BOAT_COUNT ? count : MAX_BOAT_COUNT) {
    std::mt19937 rng(std::random_device{}());
    boats.reserve(MAX_BOAT_COUNT);
    while (boats.size() < boatCount) {
        BattleBoat b(lengths[boats.size()]);
        unsigned along = rng() % (BOARD_SIZE + 1 - b.getLength()), lane = rng() % BOARD_SIZE;
        b.setVertical(rng() & 1);
        b.setStartX(b.isVertical() ? lane : along);
        b.setStartY(b.isVertical() ? along : lane);
        if (std::none_of(boats.begin(), boats.end(), [&](const BattleBoat& o) { return o.intersects(b); })) boats.push_back(b);
    }
}
const BattleBoat* BattleBoatBoard::getBoat(unsigned int x, unsigned int y) const {
    for (const auto& b : boats)
        for (auto c : b.cells())
            if (c.first == x && c.second == y) return &b;
    return nullptr;
}
BattleBoat* BattleBoatBoard::getBoat(unsigned int x, unsigned int y) {
    return const_cast<BattleBoat*>(static_cast<const BattleBoatBoard*>(this)->getBoat(x, y));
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
