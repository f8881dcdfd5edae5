// Goes at the top of the temporary copy of the file that defines shot, and at the top of the driver.
#ifndef BLINDSHOT_SPY
#define BLINDSHOT_SPY
#include <cstdio>
#include <string>

// The harness counts the program's reads from its input.
extern "C" int blindshotReads;

namespace blindshot {

template <class Boat> std::string describe(const Boat &boat) {
	char text[64];
	std::snprintf(text, sizeof text, "%u %u %u %c", unsigned(boat.getStartX()), unsigned(boat.getStartY()),
		unsigned(boat.getLength()), boat.isVertical() && boat.getLength() > 1 ? 'v' : 'h');
	return text;
}

// The handout names none of the board's members, so the boats are read in whichever way the board allows.
template <class Board> auto listBoats(Board &board, int) -> decltype(board.getBoats()[board.getBoatCount()].getLength(), std::string()) {
	std::string all;
	for (unsigned index = 0; index < unsigned(board.getBoatCount()) && index < 100; index++) all += describe(board.getBoats()[index]) + ';';
	return all;
}

template <class Board> auto listBoats(Board &board, long) -> decltype(board.getBoat(0u, 0u)->getLength(), std::string()) {
	std::string all;
	for (unsigned cell = 0; cell < 100; cell++) {
		const auto boat = board.getBoat(cell % 10, cell / 10);
		if (boat && unsigned(boat->getStartY() * 10 + boat->getStartX()) == cell) all += describe(*boat) + ';';
	}
	return all;
}

template <class Board> std::string listBoats(Board &, ...) { return "lacks getBoats"; }

// Reports the first shot after each read, so that the thousands which a starter's tests fire cannot flood the output.
template <class Board> void reportShot(const Board &board, int x, int y) {
	static int reported;
	if (reported != blindshotReads) std::fprintf(stderr, "\4%d %d;%s\4", x, y, listBoats(const_cast<Board &>(board), 0).c_str());
	reported = blindshotReads;
}

}
#endif
