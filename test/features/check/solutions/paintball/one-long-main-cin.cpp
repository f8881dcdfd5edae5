// Student Name, abc0123, Homework 2
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main()
{
    cout << "+----------------------------------------------+\n"
         << "|       Computer Science and Engineering       |\n"
         << "|        CSCE 1030 - Computer Science I        |\n"
         << "|  Student Name  abc0123  student@example.edu  |\n"
         << "+----------------------------------------------+\n";
    const int SIZE = 10; // the side of the square
    enum Target { OPPONENT = 'O', PARTNER = 'P' };
    srand(time(NULL));
    int ox = rand() % SIZE, oy = rand() % SIZE, px, py;
    do {
        px = rand() % SIZE;
        py = rand() % SIZE;
    } while (px == ox && py == oy);
    int tries = 3, x, y;
    bool found = false;
    char c;
    while (tries > 0) {
        cout << "Enter your guess:";
        cin >> x >> y;
        if (x < 0 || x >= SIZE || y < 0 || y >= SIZE) {
            cout << "Invalid Guess. Enter again" << endl;
            continue;
        }
        do {
            cout << "Do you want to attack your Opponent or find your Partner:";
            cin >> c;
            c = toupper(c);
            if (c != 'O' && c != 'P') cout << "Wrong choice." << endl;
        } while (c != 'O' && c != 'P');
        switch (c) {
        case OPPONENT:
            if (x == ox && y == oy) {
                cout << "You shot your opponent. You won." << endl;
                return 0;
            }
            if (x == px && y == py) {
                cout << "Oops, you shot your partner. Game over!!!" << endl;
                return 0;
            }
            cout << "You missed your opponent." << endl;
            tries--;
            break;
        case PARTNER:
            if (found) {
                cout << "You've already found your partner, don't cheat. You lose a try." << endl;
                tries--;
            } else if (x == px && y == py) {
                cout << "You found your partner." << endl;
                found = true;
                tries *= 2;
            } else if (x == ox && y == oy) {
                cout << "Oops, you alerted your opponent. You lose. Game over." << endl;
                return 0;
            } else {
                cout << "You missed your partner." << endl;
                tries--;
            }
        }
        cout << "You have " << tries << " tries remaining." << endl;
    }
    cout << "You've finished all tries. Game over." << endl;
}
