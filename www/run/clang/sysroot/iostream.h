// Turbo C++ had no namespaces.
#include <iostream>
using namespace std;
