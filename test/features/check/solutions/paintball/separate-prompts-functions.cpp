// Student Name, abc0123, CSCE 1030: a game of paintball
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
const int SIZE = 10; // the side of the square
enum Choice { OPPONENT, PARTNER, NONE };

void printHeader()
{
	cout << "Name: Student Name\nEUID: abc0123\nEmail: student@example.edu\nDepartment: CSE\nCourse: CSCE 1030\n\n";
}
void getLocation(int &x, int &y)
{
	while (true)
	{
		cout << "Please enter the X coordinate: ";
		cin >> x;
		cout << "Please enter the Y coordinate: ";
		cin >> y;
		if (x >= 0 && x < SIZE && y >= 0 && y < SIZE) return;
		cout << "Error! Both numbers must be between 0 and 9.\n";
	}
}
Choice getChoice()
{
	char letter;
	cout << "Type O to attack or P to look for your partner: ";
	cin >> letter;
	switch (letter)
	{
		case 'o': case 'O': return OPPONENT;
		case 'p': case 'P': return PARTNER;
	}
	cout << "Error! Invalid letter.\n";
	return NONE;
}
int main()
{
	printHeader();
	srand(time(0));
	char field[SIZE][SIZE] = {};
	int r = rand() % SIZE;
	int c = rand() % SIZE;
	field[r][c] = 'O';
	while (field[r][c] != 0) { r = rand() % SIZE; c = rand() % SIZE; }
	field[r][c] = 'P';
	int attempts = 3, x, y;
	bool hasPartner = false, playing = true;
	while (playing)
	{
		cout << "Attempts remaining: " << attempts << endl;
		getLocation(x, y);
		Choice pick = getChoice();
		while (pick == NONE) pick = getChoice();
		char here = field[x][y];
		if (pick == OPPONENT)
		{
			if (here == 'O') { cout << "Congratulations, your opponent is covered in paint! You have won!\n"; playing = false; }
			else if (here == 'P') { cout << "Oh no, that was your partner! You have lost.\n"; playing = false; }
			else { cout << "Sorry, your shot missed.\n"; attempts--; }
		}
		else if (hasPartner) { cout << "Cheating is not allowed, your partner was found before.\n"; attempts--; }
		else if (here == 'P') { cout << "You have found your partner!\n"; hasPartner = true; attempts = attempts * 2; }
		else if (here == 'O') { cout << "Your opponent has been alerted! You have lost.\n"; playing = false; }
		else { cout << "Sorry, your partner is not there.\n"; attempts--; }
		if (attempts < 1) { cout << "There are no attempts left. You have lost.\n"; playing = false; }
	}
	return 0;
}
