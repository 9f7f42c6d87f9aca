#include <bits/stdc++.h>
using namespace std;

struct Square { int row; char mark; };
struct Base { short inherited = -2; };
struct Derived : Base { double half = 0.5; };
enum Colour { WHITE, BLACK };
const int LIMIT = 7;

int main() {
  int unset, partly[3];
  partly[1] = LIMIT;
  unsigned long long huge = ~0ull;
  unsigned char byte = 200;
  float tenth = 0.1f;
  Colour colour = BLACK;
  const char *literal = "text";
  int *nowhere = nullptr, *inside = partly + 1, &same = partly[1];
  string brief = "Q.", lengthy(20, '.');
  vector<bool> flags{true, false, true};
  vector<Square> squares{{1, 'Q'}};
  vector<pair<char, long long>> pairs{{'a', -5}};
  array<int, 2> two{3, 4};
  bitset<3> bits(6);
  set<int> sorted{3, 1, 2};
  set<char> letters{'b', 'a'};
  set<long long> wide{9};
  unordered_set<int> hashed{5};
  map<int, string> names{{1, "one"}};
  unordered_map<int, bool> seen{{2, true}};
  list<int> linked{6, 7};
  deque<int> ends{2};
  ends.push_front(1);
  stack<int> pile;
  pile.push(8);
  Derived derived;
  ostringstream stream;
  {
    int byte = 1;
    byte++;
  }
  return 0;
}
