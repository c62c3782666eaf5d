// A Regatta bot: it reads a match on each line, and prints a move. This one plays at random.
// C++ has no JSON reader of its own, so searches pick out the few fields that it needs.
#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

// The first number or text of this name.
string field(const string& match, const string& name) {
  size_t start = match.find_first_not_of('"', match.find('"' + name + "\":") + name.size() + 3);
  return match.substr(start, match.find_first_of("\",}", start) - start);
}

// Some of the items, as a JSON list.
string sample(vector<string> items, int count) {
  static mt19937 random{random_device{}()};
  shuffle(items.begin(), items.end(), random);
  string list = "[" + items[0];
  for (int index = 1; index < count; index++) list += ", " + items[index];
  return list + "]";
}

string choose(const string& match) {
  vector<string> open;
  if (field(match, "game") == "kayles") {
    string row = field(match, "row");
    for (size_t pin = 0; pin < row.size(); pin++) if (row[pin] == '!') open.push_back(to_string(pin));
    return "{\"knock\": " + sample(open, 1) + "}";
  }
  if (field(match, "phase") == "placing") return "{\"place\": \"random\"}";

  // The shots at the other seat's board, such as {"cell":"B7","result":"hit"}. One that sinks a
  // ship may list all of the wreck's cells.
  string key = "\"shots\":[";
  size_t start = (field(match, "you") == "1" ? match.find(key) : match.rfind(key)) + key.size();
  string shots = match[start] == ']' ? "" : match.substr(start, match.find("}]", start) - start);
  int rows = stoi(field(match, "rows")), columns = stoi(field(match, "columns"));
  for (char column = 'A'; column < 'A' + columns; column++) {
    for (int row = 1; row <= rows; row++) {
      string cell = string("\"") + column + to_string(row) + '"';
      if (shots.find(cell) == string::npos) open.push_back(cell);
    }
  }
  return "{\"fire\": " + sample(open, stoi(field(match, "volley"))) + "}";
}

// Standard output is for moves alone: debug with cerr.
int main() {
  for (string match; getline(cin, match);) {
    if (field(match, "state") != "over") cout << choose(match) << endl;  // endl sends the move.
  }
}
