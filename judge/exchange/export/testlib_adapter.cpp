// Makes a testlib program speak the Kattis protocol. Link with -Wl,--wrap=main, and define
// VALIDATOR, CHECKER or INTERACTOR.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <unistd.h>
#include <vector>

extern "C" int __real_main(int, char **);

static void translate(int status, void *) {
    std::cout.flush();
    std::fflush(nullptr);
    // Wrong answer, bad format, extra output, and output that ends early.
    bool rejected = status == 1 || status == 2 || status == 4 || status == 8;
    _exit(status == 0 ? 42 : rejected ? 43 : 1);
}

extern "C" int __wrap_main(int count, char **given) {
    std::vector<std::string> words(given, given + count);
#ifndef VALIDATOR
    if (count < 4) return 1;
    std::string feedback = words[3];
    if (!std::freopen((feedback + "/judgemessage.txt").c_str(), "w", stderr)) return 1;
    words[3] = words[2];
#ifdef CHECKER
    words[2] = "/dev/stdin";
#else
    words[2] = feedback + "/interactor.txt";
#endif
#endif
    std::vector<char *> arguments;
    for (std::string &word : words) arguments.push_back(&word[0]);
    arguments.push_back(nullptr);
    on_exit(translate, nullptr);
    return __real_main(count, arguments.data());
}
