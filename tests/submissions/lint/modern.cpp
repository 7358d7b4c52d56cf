// C++ that a simple search gets wrong.
#include <algorithm> //! no-unused-include
#include <array>
#include <cmath> //! no-unused-include
#include <cstdlib>
#include <fstream> //! no-unused-include
#include <functional>
#include <iomanip> //! no-unused-include
#include <iostream>
#include <map> //! no-unused-include
#include <numeric>
#include <random>
#include <string>
#include <vector>
using namespace std;

namespace game {
class Menu {
public:
    // Starts with a size.
    explicit Menu(int size) : size{size}, counts(size), names{"a", "b"} {}
    Menu() = default;
    ~Menu() {} //! function-comment
    // Leaves the menu.
    void exit(int code) { size = code; }
    // Leaves it with no code.
    void leave() { exit(0); }
    // Shows a number.
    void show(int number, bool wide = true) const;
    void show(double number, bool wide) const;
    bool operator<(const Menu &other) const { return size < other.size; } //! function-comment
    // Rolls.
    int operator()() const noexcept { return size; }

private:
    int size{0};
    vector<int> counts;
    vector<string> names = {"x"};
    function<int(int)> twice = [](int n) { return 2 * n; };
};

void Menu::show(int, bool) const {}
void Menu::show(double, bool) const {} //! function-comment
}

// Above the template line.
template <typename T, class U = int>
T larger(T a, T b) { return a < b ? b : a; }

template <typename T>
// Below it.
vector<vector<T>> grid() { return {}; }

[[nodiscard]] static pair<int, int> both() { return {1, 2}; } //! function-comment

// The type is behind.
auto behind() -> int { return 1; } //! no-inferred-type

extern "C" {
int plain(void) { return 0; } //! function-comment
}

// A body that is one try block.
void guarded() try { return; } catch (...) { return; }

int main()
{
    const char *raw = R"x(goto end; )" break; auto
    // x = 1;
    )x";
    long big = 1'000'000, count = 0, max = 0; goto next; //! no-goto
next:
    game::Menu menu(1);
    menu.exit(1);
    mt19937 engine(numeric_limits<int>::max() + mt19937::min());
    array<int, 2> pair{{1, 2}};
    function<int(int)> sign = [&](int n) mutable -> int {
        if (n < 0)
            return -1; //! no-early-return
        return 1;
    };
    struct Local {
        int get() { return 1; } //! function-comment
    };
    switch (big) {
    case 1:
        for (const auto &n : pair) { //! no-inferred-type
            count += accumulate(pair.begin(), pair.end(), n, [](int a, int b) { return a + b; });
            break; //! no-break
        }
        while (count) try { break; } catch (...) { break; } //! no-break no-break
        break;
    }
    // cout << count << endl; //! no-commented-code

    // std::vector<int> old(11); //! no-commented-code

    // string name; //! no-commented-code

    // this is not a class; it's a note
    if (max) std::exit(1); //! no-exit
    if (max) ::abort(); //! no-exit
    if (max) exit(2); //! no-exit
    try {
        return both().first; //! no-early-return
    } catch (...) {
    }
    cout << raw;
}
